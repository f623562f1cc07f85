import type { Game, Seat, Typed } from './game';
import { pick, type Random } from './random';

/** The action that looks best at a glance. Chance decides between those that look equally good. */
export function mostAppealing<State extends object, Action extends Typed>(
  game: Game<State, Action>,
  state: State,
  seat: Seat,
  random: Random,
): Action {
  const actions = game.actions(state, seat);
  if (actions.length === 1) return pick(actions, random);

  const rate = game.appeal(state, seat);
  let best: Action[] = [];
  let highest = -Infinity;
  for (const action of actions) {
    const appeal = rate(action);
    if (appeal > highest) {
      best = [action];
      highest = appeal;
    } else if (appeal === highest) {
      best.push(action);
    }
  }
  return pick(best, random);
}
