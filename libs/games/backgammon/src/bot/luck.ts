import type { Seat } from '@turnstone/engine';
import { boardAfter, bySeat, opponentOf, startingBoard } from '../checkers';
import type { Event } from '../events';
import { positionOf } from '../plays';
import type { Dice, State } from '../state';
import { glanceAt, deepen, replyTo, worthOf, worthOfThrowing } from './lookahead';
import { stakesOf } from './match-equity';
import { THROWS } from './position';

/** A throw's luck is the chance of the match that its best play leaves, less that of the average throw. */
export function luck(before: State, events: Event[]): number[] {
  let state = before;
  let ofFirstSeat = 0;
  for (const event of events) {
    if ((event.type === 'rolled' || event.type === 'opened') && event.seat !== null) {
      const { seat, dice } = event;
      const average = (event.type === 'rolled' ? beforeThrow : beforeOpening)(state, seat);
      ofFirstSeat += (seat === 0 ? 1 : -1) * (afterThrow(state, seat, dice) - average);
    }
    state = following(state, event);
  }
  return bySeat(0, ofFirstSeat, -ofFirstSeat);
}

/** One step may hold a play and several throws, even of the next game. */
function following(state: State, event: Event): State {
  switch (event.type) {
    case 'game-started': {
      const { score, crawford } = event;
      return { ...state, score, crawford, board: startingBoard, cube: { value: 1, owner: null } };
    }
    case 'played':
      return { ...state, board: boardAfter(state.board, event.seat, event.steps) };
    case 'took':
      return { ...state, cube: { value: event.value, owner: event.seat } };
    default:
      return state;
  }
}

function afterThrow(state: State, seat: Seat, [one, other]: Dice): number {
  const stakes = stakesOf(state, seat);
  return 1 - worthOf(replyTo(positionOf(state.board, seat), one, other, stakes), stakes.turned);
}

function beforeThrow(state: State, seat: Seat): number {
  const [line, stakes] = [glanceAt(positionOf(state.board, seat)), stakesOf(state, seat)];
  deepen(line, 1, stakes);
  return worthOfThrowing(line, stakes);
}

/** Either side may get any throw but a double. */
function beforeOpening(state: State, seat: Seat): number {
  const worths = THROWS.filter(({ high, low }) => high !== low).flatMap(({ high, low }) => [
    afterThrow(state, seat, [high, low]),
    1 - afterThrow(state, opponentOf(seat), [high, low]),
  ]);
  return worths.reduce((sum, worth) => sum + worth) / worths.length;
}
