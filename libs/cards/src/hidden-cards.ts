import { at, shuffle, sum, type Random } from '@turnstone/engine';
import { suitOf, type Card, type Suit } from './cards';

/** What is known of a hand, or any other heap of cards, that lies face down. */
export interface Clue {
  /** How many cards it has, counting those that it `holds`. */
  size: number;
  /** Suits of which it has no card, but for those that it `holds`. */
  voids?: readonly Suit[];
  /** Cards that are known to be in it. */
  holds?: readonly Card[];
  /** Other cards that are known not to be. */
  lacks?: readonly Card[];
}

/** Deals one hand for each clue, in no particular order of cards. */
export type Dealer = (random: Random) => Card[][];

/** How finely a weighted choice is drawn. */
const GRAIN = 2 ** 24;

/**
 * A dealer of all of `cards`, for which every deal that agrees with the clues is as likely as any
 * other. Making it costs more than using it, so a search should keep it. Throws if no deal agrees.
 */
export function dealerOf(cards: readonly Card[], clues: readonly Clue[]): Dealer {
  const held = clues.flatMap(({ holds = [] }) => holds);
  const loose = cards.filter((card) => !held.includes(card));
  const rooms = clues.map(({ size, holds = [] }) => size - holds.length);
  const open = [...rooms.keys()].filter((hand) => at(rooms, hand) > 0);

  const free: Card[] = [];
  const bound: Bound[] = [];
  for (const card of loose) {
    const hands = open.filter((hand) => mayHold(at(clues, hand), card));
    if (hands.length === open.length) free.push(card);
    else bound.push({ card, hands });
  }

  const countDeals = dealCounter(bound, rooms);
  const addsUp =
    loose.length + held.length === cards.length &&
    rooms.every((room) => room >= 0) &&
    sum(rooms) === loose.length;
  if (!addsUp || countDeals(0, [...rooms]) === 0) {
    throw new RangeError('No deal agrees with what is known of the hands');
  }

  return (random) => {
    const dealt = clues.map(({ holds = [] }) => [...holds]);
    const left = [...rooms];
    // A card goes to a hand in proportion to the deals that remain, so there is never a dead end.
    for (const [index, { card, hands }] of bound.entries()) {
      const weights = hands.map((hand) => countDeals(index, left, hand));
      const hand = at(hands, weightedIndex(weights, random));
      at(dealt, hand).push(card);
      left[hand] = at(left, hand) - 1;
    }
    const rest = shuffle([...free], random);
    return dealt.map((hand, index) => hand.concat(rest.splice(0, at(left, index))));
  };
}

/** A card that only some of the hands may hold. */
interface Bound {
  card: Card;
  hands: number[];
}

function mayHold({ voids, lacks }: Clue, card: Card): boolean {
  return !voids?.includes(suitOf(card)) && !lacks?.includes(card);
}

/**
 * Counts the ways to fill the room that is `left` in each hand, with the bound cards from `index`
 * on and then the free ones. Given a `hand`, it counts only those that put the first card there.
 */
function dealCounter(bound: readonly Bound[], rooms: readonly number[]) {
  const base = Math.max(...rooms) + 1;
  const counted = new Map<number, number>();

  return function count(index: number, left: number[], hand?: number): number {
    if (hand !== undefined) {
      const room = at(left, hand);
      if (room === 0) return 0;
      left[hand] = room - 1;
      const ways = count(index + 1, left);
      left[hand] = room;
      return ways;
    }

    // The room that is left tells how many cards are dealt, so `index` need not be in the key.
    const key = left.reduce((digits, room) => digits * base + room, 0);
    const ways =
      counted.get(key) ??
      bound[index]?.hands.reduce((sum, next) => sum + count(index, left, next), 0) ??
      multinomial(left);
    counted.set(key, ways);
    return ways;
  };
}

/** The ways to split distinct cards into hands of these sizes. */
function multinomial(sizes: readonly number[]): number {
  let ways = 1;
  let cards = 0;
  for (const size of sizes) {
    for (let card = 1; card <= size; card++) ways = (ways * ++cards) / card;
  }
  return ways;
}

function weightedIndex(weights: readonly number[], random: Random): number {
  const total = sum(weights);
  const point = (random.below(GRAIN) / GRAIN) * total;
  let reached = 0;
  return weights.findIndex((weight) => (reached += weight) > point);
}
