import { at } from '@turnstone/engine';
import blossom from 'edmonds-blossom';

export type Pair = [number, number];

/**
 * As many pairs as can be made of the numbers below `count`, at the least cost in all. `costOf` is
 * given the lower number first, and returns a whole number, or undefined if they can't be paired.
 */
export function cheapestPairs(
  count: number,
  costOf: (one: number, other: number) => number | undefined,
): Pair[] {
  const edges: [number, number, number][] = [];
  let dearest = 0;
  for (let one = 0; one < count; one++) {
    for (let other = one + 1; other < count; other++) {
      const cost = costOf(one, other);
      if (cost === undefined) continue;
      edges.push([one, other, cost]);
      dearest = Math.max(dearest, cost);
    }
  }
  // The library seeks the greatest weight.
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((mate, one): Pair[] => (mate > one ? [[one, mate]] : []));
}

/** Gives each item a place of its own, at the least cost in all. */
export function assign<Item, Place>(
  items: Item[],
  places: Place[],
  costOf: (item: Item, place: Place) => number,
): [Item, Place][] {
  const placeAt = (vertex: number) => at(places, vertex - items.length);
  return cheapestPairs(items.length + places.length, (one, other) =>
    one < items.length && other >= items.length
      ? costOf(at(items, one), placeAt(other))
      : undefined,
  ).map(([one, other]) => [at(items, one), placeAt(other)]);
}
