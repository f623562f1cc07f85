import type { Listing } from '@turnstone/ui';
import { underlings } from '@turnstone/underlings-board/listing';
import { upAndDown } from '@turnstone/up-and-down-board/listing';

/** Every game that has a board, in the order that the lobby shows them. */
export const boards: readonly Listing[] = [underlings, upAndDown];
