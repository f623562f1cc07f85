import type { Seat, Sides } from '@turnstone/engine';
import { limits } from './limits';

export function sides(): Sides {
  return [
    [0, 2],
    [1, 3],
  ];
}

/** A seat's place in whatever is listed by side. */
export function sideIndexOf(seat: Seat): number {
  return seat % 2;
}

export function partnerOf(seat: Seat): Seat {
  return (seat + 2) % limits.seats;
}

export function seatAfter(seat: Seat): Seat {
  return (seat + 1) % limits.seats;
}
