import { suits } from '@turnstone/cards';
import { codeOf } from '@turnstone/cards/bot';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, TWO_OF_CLUBS } from '../cards';

export const QUEEN = codeOf(QUEEN_OF_SPADES);
export const JACK = codeOf(JACK_OF_DIAMONDS);
export const OPENER = codeOf(TWO_OF_CLUBS);

export const SPADES = suits.indexOf('S');
export const HEARTS = suits.indexOf('H');
export const DIAMONDS = suits.indexOf('D');
