import type { Game, Seat, Typed } from './game';
import { pick, type Random } from './random';

/** The action that looks best at a glance. Chance decides between those that look equally good. */
export function mostAppealing(game: Game, state: object, seat: Seat, random: Random): Typed {
  const rate = game.appeal(state, seat);
  let best: Typed[] = [];
  let highest = -Infinity;
  for (const action of game.actions(state, seat)) {
    const appeal = rate(action);
    if (appeal > highest) [best, highest] = [[action], appeal];
    else if (appeal === highest) best.push(action);
  }
  return pick(best, random);
}
