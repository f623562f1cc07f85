import { at } from '@turnstone/engine';
import { deck, fits, rankOf, type Card } from '../cards';

/** Some cards, as a bit for each. Bitwise operators take 32 bits, so it is kept in two halves. */
export interface CardSet {
  readonly low: number;
  readonly high: number;
}

const HALF = deck.length / 2;
const NONE: CardSet = { low: 0, high: 0 };

const singles = new Map(
  deck.map((card, index): [Card, CardSet] => [
    card,
    index < HALF ? { low: 1 << index, high: 0 } : { low: 0, high: 1 << (index - HALF) },
  ]),
);

export function setOf(...lists: (readonly Card[])[]): CardSet {
  let low = 0;
  let high = 0;
  for (const cards of lists) {
    for (const card of cards) {
      const single = singles.get(card) ?? NONE;
      low |= single.low;
      high |= single.high;
    }
  }
  return { low, high };
}

/** The cards that fit on a card, which are also those that it fits on. */
export const neighboursOf = related(fits);
/** The other three cards of a rank. */
export const twinsOf = related((one, other) => one !== other && rankOf(one) === rankOf(other));

function related(relation: (one: Card, other: Card) => boolean): (card: Card) => CardSet {
  const sets = new Map(deck.map((one) => [one, setOf(deck.filter((card) => relation(card, one)))]));
  return (card) => sets.get(card) ?? NONE;
}

export function union(one: CardSet, other: CardSet): CardSet {
  return { low: one.low | other.low, high: one.high | other.high };
}

export function without(set: CardSet, card: Card): CardSet {
  const single = singles.get(card) ?? NONE;
  return { low: set.low & ~single.low, high: set.high & ~single.high };
}

export function cardsShared(one: CardSet, other: CardSet): Card[] {
  const cards: Card[] = [];
  const add = (word: number, offset: number) => {
    for (let rest = word; rest !== 0; rest &= rest - 1) {
      cards.push(at(deck, offset + 31 - Math.clz32(rest & -rest)));
    }
  };
  add(one.low & other.low, 0);
  add(one.high & other.high, HALF);
  return cards;
}

export function countShared(one: CardSet, other: CardSet): number {
  return countBits(one.low & other.low) + countBits(one.high & other.high);
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}
