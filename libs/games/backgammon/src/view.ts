import type { Seat, Viewer } from '@turnstone/engine';
import { toAct } from './actions';
import { pipsOf } from './checkers';
import { matchIdOf, positionIdOf } from './gnu-ids';
import { clone, phaseOf, type Phase, type State } from './state';

export interface View extends State {
  /** Null for a spectator. */
  seat: Seat | null;
  phase: Phase;
  toAct: Seat[];
  /** In seat order. */
  pips: readonly [number, number];
  positionId: string;
  matchId: string;
}

export function view(state: State, viewer: Viewer): View {
  const { board, turn } = state;
  return Object.assign(clone(state), {
    seat: viewer === 'spectator' ? null : viewer,
    phase: phaseOf(state),
    toAct: toAct(state),
    pips: [pipsOf(board[0]), pipsOf(board[1])] as const,
    positionId: positionIdOf(board, turn),
    matchId: matchIdOf(state),
  });
}
