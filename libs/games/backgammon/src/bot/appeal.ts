import type { Rating, Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import {
  boardAfter,
  countAt,
  HOME,
  isRace,
  OFF,
  ofSeat,
  opponentOf,
  pipsOf,
  type Board,
} from '../checkers';
import { winAgainst } from '../scoring';
import type { State } from '../state';

/** A plain rule of thumb: hit, make points, leave few blots, and judge the cube by the race. */
export function appeal(state: State, seat: Seat): Rating<Action> {
  const { board, offer } = state;
  const own = ofSeat(board, seat);
  const other = ofSeat(board, opponentOf(seat));
  const lead = (pipsOf(other) - pipsOf(own)) / (pipsOf(own) + 20);
  return (action) => {
    switch (action.type) {
      case 'play':
        return worth(boardAfter(board, seat, action.steps), seat);
      case 'double':
        return lead > 0.12 ? 2 : -1;
      case 'drop':
        return lead < -0.2 ? 2 : -1;
      case 'accept':
        return offer?.type === 'concession' && offer.win >= winAgainst(other) ? 2 : 0;
      case 'concede':
        return -10;
      default:
        return 1;
    }
  };
}

function worth(board: Board, seat: Seat): number {
  const own = ofSeat(board, seat);
  let sum = 200 + pipsOf(ofSeat(board, opponentOf(seat))) + 8 * countAt(own, OFF);
  const contact = !isRace(board);
  for (const [place, count] of own.entries()) {
    if (place > HOME) sum -= count;
    if (contact && place !== OFF && count > 0) sum += count === 1 ? -4 : 3;
  }
  return sum;
}
