import { at, type Seat } from '@turnstone/engine';
import { limits } from './limits';
import type { Direction, State } from './state';

const ROUND: readonly Direction[] = ['left', 'right', 'across', 'none'];
const SEATS_ON: Record<Direction, number> = { left: 1, right: 3, across: 2, none: 0 };

export function directionOf({ deal, options }: Pick<State, 'deal' | 'options'>): Direction {
  return options.passing ? at(ROUND, (deal - 1) % ROUND.length) : 'none';
}

/** Who gets the cards that a seat passes. */
export function receiverOf(seat: Seat, direction: Direction): Seat {
  return (seat + SEATS_ON[direction]) % limits.seats;
}

/** Whose cards a seat gets. */
export function giverTo(seat: Seat, direction: Direction): Seat {
  return (seat - SEATS_ON[direction] + limits.seats) % limits.seats;
}
