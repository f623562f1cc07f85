import { at } from './lists';

/** The only source of chance that rules have. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/** A fast, repeatable generator (SplitMix32) for tests, simulations and bots. Not for live deals. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return {
    below(bound) {
      counter = (counter + 0x9e3779b9) | 0;
      return Math.floor((scramble(counter) >>> 0) * 2 ** -32 * bound);
    },
  };
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Shuffles `items` in place, and returns them. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = items[last] as Item;
    items[last] = items[other] as Item;
    items[other] = item;
  }
  return items;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return at(items, random.below(items.length));
}
