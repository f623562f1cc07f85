import { at, type Seat } from '@turnstone/engine';

/** Clockwise, as the play goes. */
const edges = ['bottom', 'left', 'top', 'right'] as const;

export type Edge = (typeof edges)[number];

export const SEATS = edges.length;

/** Where a seat is at a table of four. The viewer is at the bottom, or seat 0 for a spectator. */
export function edgeOf(seat: Seat, viewer: Seat | null): Edge {
  return at(edges, (seat - (viewer ?? 0) + SEATS) % SEATS);
}

export const seatSpot = (seat: Seat) => `seat-${seat}`;
