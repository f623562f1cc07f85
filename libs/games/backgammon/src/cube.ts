import type { Seat } from '@turnstone/engine';
import { opponentOf } from './checkers';
import { awayOf, type State } from './state';

export type NoDouble = 'no-cube' | 'crawford-game' | 'not-your-cube' | 'dead-cube';

/** What keeps a seat from doubling before its throws, if anything does. */
export function whyNoDouble(state: State, seat: Seat): NoDouble | undefined {
  if (!state.options.cube) return 'no-cube';
  if (state.crawford) return 'crawford-game';
  if (state.cube.owner === opponentOf(seat)) return 'not-your-cube';
  return state.cube.value >= awayOf(state, seat) ? 'dead-cube' : undefined;
}

export const mayDouble = (state: State, seat: Seat): boolean => !whyNoDouble(state, seat);
