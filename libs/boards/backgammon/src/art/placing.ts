import { BAR, countAt, OFF, ofSeat, pathsOf, type Board, type Step } from '@turnstone/backgammon';
import type { Seat } from '@turnstone/engine';
import { stackLimit, type Geometry, type Position } from './geometry';
import { SEATS } from './surface';

/** One checker, where it is drawn. */
export interface Placed extends Position {
  /** Names its place, so it changes when the checker moves. */
  key: string;
  seat: Seat;
  point: number;
  isTop: boolean;
  /** The height of the stack that it tops, if that is too tall to show. */
  count: number | undefined;
}

/** All thirty checkers, each stack from its foot. */
export function placeCheckers(board: Board, geometry: Geometry): Placed[] {
  return SEATS.flatMap((seat) =>
    ofSeat(board, seat).flatMap((height, point) =>
      Array.from({ length: height }, (_, below) => {
        const isTop = below === height - 1;
        const count = isTop && point !== OFF && height > stackLimit(point) ? height : undefined;
        const key = `${seat}-${point}-${below}`;
        return { key, seat, point, isTop, count, ...geometry.checkerAt(seat, point, below) };
      }),
    ),
  );
}

export interface Move {
  seat: Seat;
  steps: readonly Step[];
}

/** From where to where each checker of a play goes, on the board as it is `before` or `after` it. */
export function legsOf(
  { seat, steps }: Move,
  when: 'before' | 'after',
  board: Board,
  geometry: Geometry,
): { from: Position; to: Position }[] {
  const heights = [...ofSeat(board, seat)];
  const pile = (point: number, by: number) => (heights[point] = countAt(heights, point) + by);
  for (const { from, to } of when === 'after' ? steps : []) {
    pile(from, 1);
    pile(to, -1);
  }
  const leg = (from: number, to: number) => ({
    from: geometry.checkerAt(seat, from, pile(from, -1)),
    to: geometry.checkerAt(seat, to, pile(to, 1) - 1),
  });
  return pathsOf(steps).flatMap(({ from, stops, times }) =>
    Array.from({ length: times }).flatMap(() =>
      stops.map(({ to }, index) => leg(stops[index - 1]?.to ?? from, to)),
    ),
  );
}

/**
 * Says where each checker that is new in its place came from: by `steps` where they tell, and
 * otherwise from the rear. Checkers that were hit come last.
 */
export function flightsBetween(before: Placed[], after: Placed[], steps: readonly Step[]) {
  const without = (all: Placed[], others: Placed[]) =>
    all.filter(({ key }) => !others.some((other) => other.key === key));
  const left = without(before, after).reverse();
  const arrived = without(after, before).sort((one, other) => other.point - one.point);
  const flights: { from: Placed; to: Placed }[] = [];

  function pair(leaves: (from: Placed) => boolean, arrives: (to: Placed) => boolean) {
    const to = arrived.find(arrives);
    const from = left.find((checker) => checker.seat === to?.seat && leaves(checker));
    if (!from || !to) return false;
    left.splice(left.indexOf(from), 1);
    arrived.splice(arrived.indexOf(to), 1);
    flights.push({ from, to });
    return true;
  }

  const on = (point: number | undefined) => (checker: Placed) => checker.point === point;
  for (const { from, stops, times } of pathsOf(steps)) {
    for (let time = 0; time < times; time++) pair(on(from), on(stops.at(-1)?.to));
  }
  const any = () => true;
  while (pair(any, ({ point }) => point !== BAR) || pair(any, any));
  return flights;
}
