import type { Seat } from '@turnstone/engine';

/** A player counts the points from their own side: 24 down to 1, between the bar and off. */
export const BAR = 25;
export const OFF = 0;
/** The highest point of the home board. */
export const HOME = 6;
export const CHECKERS = 15;

/** How many of one player's checkers are in each place, from `OFF` to `BAR`. */
export type Side = readonly number[];

/** In seat order, each by its own count of the points. */
export type Board = readonly [Side, Side];

/** One checker moved by one die, in its player's count. */
export interface Step {
  readonly from: number;
  readonly to: number;
  readonly die: number;
  readonly hit: boolean;
}

export const opponentOf = (seat: Seat): Seat => 1 - seat;

/** A seat's half of a pair that is in seat order. */
export const ofSeat = <Item>(pair: readonly [Item, Item], seat: Seat): Item =>
  seat === 0 ? pair[0] : pair[1];

/** A pair in seat order, from what `seat` has and what its opponent has. */
export const bySeat = <Item>(seat: Seat, own: Item, other: Item): [Item, Item] =>
  seat === 0 ? [own, other] : [other, own];

/** The opponent's number for a point. */
export const across = (point: number): number => BAR - point;

export const landing = (from: number, die: number): number => (from > die ? from - die : OFF);

export const countAt = (side: ArrayLike<number>, place: number): number => side[place] ?? 0;

/** A side from the checkers on each point, or on `BAR`. The rest are off. */
export function sideWith(places: Readonly<Record<number, number>>): Side {
  const side = Array.from({ length: BAR + 1 }, (_, place) => places[place] ?? 0);
  side[OFF] = CHECKERS - side.slice(1).reduce((sum, count) => sum + count);
  return side;
}

const startingSide = sideWith({ 24: 2, 13: 5, 8: 3, 6: 5 });
export const startingBoard: Board = [startingSide, startingSide];

/** How many pips a side needs to bear everything off. */
export const pipsOf = (side: Side): number =>
  side.reduce((pips, count, place) => pips + count * place, 0);

/** The place of the checker that has furthest to go. `OFF` once all are off. */
export function rearmost(side: ArrayLike<number>): number {
  let place = BAR;
  while (place > OFF && side[place] === 0) place--;
  return place;
}

/** Whether the sides have passed each other, so that nothing can be hit or blocked again. */
export const isRace = ([one, other]: Board): boolean => rearmost(one) + rearmost(other) < BAR;

export function boardAfter(board: Board, seat: Seat, steps: readonly Step[]): Board {
  const own = [...ofSeat(board, seat)];
  const other = [...ofSeat(board, opponentOf(seat))];
  for (const { from, to, hit } of steps) {
    shift(own, from, to);
    if (hit) shift(other, across(to), BAR);
  }
  return bySeat(seat, own, other);
}

export function shift(side: number[] | Int8Array, from: number, to: number): void {
  side[from] = countAt(side, from) - 1;
  side[to] = countAt(side, to) + 1;
}
