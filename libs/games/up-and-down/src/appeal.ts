import { at, type Seat } from '@turnstone/engine';
import { playsOf, type Action } from './actions';
import type { State } from './state';

/** A draw is a step towards an empty stack, while a mix undoes several. */
const worth: Record<Action['type'], number> = { play: 2, draw: 1, mix: 0, pass: 0 };

/** Play if you can, and best so that many of your other cards fit afterwards. */
export const appeal =
  (state: State, seat: Seat) =>
  (action: Action): number => {
    if (action.type !== 'play') return worth[action.type];
    const kept = at(state.players, seat).hand.filter((card) => card !== action.card);
    const piles: State['piles'] = [...state.piles];
    piles[action.pile] = [action.card];
    return worth.play + playsOf(kept, { ...state, piles }).length;
  };
