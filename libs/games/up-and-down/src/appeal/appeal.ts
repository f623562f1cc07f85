import type { Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import type { State } from '../state';
import { scoreOfDraw } from './drawing';
import { outlookOf } from './outlook';
import { scoreOfPlay } from './playing';

/**
 * Most games end with both players stuck on a few cards, so what counts is which cards are left for
 * last. Plays and draws are scored on one scale, with weights that were tuned in simulated games.
 * Any of them is sensible, and so above 0. A mix undoes several draws.
 */
export function appeal(state: State, seat: Seat): (action: Action) => number {
  const outlook = outlookOf(state, seat);
  return (action) => {
    if (action.type === 'play') return Math.exp(scoreOfPlay(outlook, action));
    return action.type === 'draw' ? Math.exp(scoreOfDraw(outlook)) : -1;
  };
}
