import type { Game } from '@turnstone/engine';
import { backgammon } from '@turnstone/backgammon';
import { hearts } from '@turnstone/hearts';
import { spades } from '@turnstone/spades';
import { underlings } from '@turnstone/underlings';
import { upAndDown } from '@turnstone/up-and-down';

/** Every game that the site offers, in the order that the lobby shows them. */
export const catalog: readonly Game[] = [underlings, upAndDown, hearts, spades, backgammon];
