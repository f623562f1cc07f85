import type { Seat } from '@turnstone/engine';
import { opponentOf, type Step } from './checkers';
import { findPlays, POSITION_SIZE, positionOf, stepsOf } from './plays';
import { isOver, phaseOf, type State, type Win } from './state';

export interface Play {
  type: 'play';
  steps: readonly Step[];
}

export type Action =
  | Play
  | { type: 'roll' | 'double' | 'take' | 'drop' }
  | { type: 'concede'; win: Win }
  /** The answers to a concession. */
  | { type: 'accept' | 'decline' };

const WINS: readonly Win[] = [1, 2, 3];
const position = new Int8Array(POSITION_SIZE);

export function toAct(state: State): Seat[] {
  if (isOver(state)) return [];
  return [state.offer ? opponentOf(state.turn) : state.turn];
}

/** One play for each position that the dice can lead to, in the order of `findPlays`. */
export function legalPlays({ board, turn, dice }: Pick<State, 'board' | 'turn' | 'dice'>): Play[] {
  if (!dice) return [];
  positionOf(board, turn, position);
  return findPlays(position, dice[0], dice[1]).map((play) => ({
    type: 'play',
    steps: stepsOf(position, play),
  }));
}

/** What the player whose turn it is may still offer. Each offer must beat the last, so they end. */
export const concessions = ({ declined }: State): Win[] => WINS.slice(declined);

export function actions(state: State, seat: Seat): Action[] {
  if (toAct(state)[0] !== seat) return [];
  const phase = phaseOf(state);
  if (phase === 'double') return [{ type: 'take' }, { type: 'drop' }];
  if (phase === 'concession') return [{ type: 'accept' }, { type: 'decline' }];
  const choices: Action[] =
    phase === 'play' ? legalPlays(state) : [{ type: 'roll' }, { type: 'double' }];
  for (const win of concessions(state)) choices.push({ type: 'concede', win });
  return choices;
}
