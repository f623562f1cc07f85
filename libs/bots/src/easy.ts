import { pick, type Game, type Random, type Seat, type Typed } from '@turnstone/engine';

/** Follows the game's rule of thumb, with no look ahead. It gets its seat's view and no more. */
export function easyBot(game: Game, view: object, seat: Seat, random: Random): Typed {
  const state = game.imagine(view, random);
  return mostAppealing(game, state, seat, random);
}

/** Chance decides between actions that look equally good. */
export function mostAppealing(game: Game, state: object, seat: Seat, random: Random): Typed {
  let best: Typed[] = [];
  let highest = -Infinity;
  for (const action of game.actions(state, seat)) {
    const appeal = game.appeal(state, seat, action);
    if (appeal > highest) [best, highest] = [[action], appeal];
    else if (appeal === highest) best.push(action);
  }
  return pick(best, random);
}
