import { mostAppealing, type Game, type Random, type Seat, type Typed } from '@turnstone/engine';

/** Follows the game's rule of thumb, with no look ahead. It gets its seat's view and no more. */
export function easyBot(game: Game, view: object, seat: Seat, random: Random): Typed {
  const state = game.imagine(view, random);
  return mostAppealing(game, state, seat, random);
}
