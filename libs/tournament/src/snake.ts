import { at, range } from '@turnstone/engine';

/** Deals `items` to groups of these sizes, there and back again, so that they are alike in strength. */
export function snake<Item>(items: Item[], sizes: number[]): Item[][] {
  const groups = sizes.map((): Item[] => []);
  let next = 0;
  for (const pass of range(Math.max(0, ...sizes))) {
    const order = range(sizes.length).filter((group) => at(sizes, group) > pass);
    for (const group of pass % 2 === 0 ? order : order.toReversed()) {
      at(groups, group).push(at(items, next++));
    }
  }
  return groups;
}
