import { sum } from '@turnstone/engine';

/**
 * Splits `count` into tables of the `allowed` sizes, largest first. It seats as many as can be, at as
 * few tables as can be, and those are as even as can be.
 */
export function tableSizes(count: number, allowed: number[]): number[] {
  const unevenness = (sizes: number[]) => sum(sizes.map((size) => size * size));
  // By how many they seat.
  const splits: (number[] | undefined)[] = [[]];
  for (let seated = 1; seated <= count; seated++) {
    const ways = allowed.flatMap((size) => {
      const rest = splits[seated - size];
      return rest ? [[...rest, size]] : [];
    });
    ways.sort((one, other) => one.length - other.length || unevenness(one) - unevenness(other));
    splits.push(ways[0]);
  }
  return (splits.findLast((split) => split) ?? []).toSorted((one, other) => other - one);
}
