import { at } from '@turnstone/engine';
import { deck, suitOf, suits, type Card } from '../cards';
import { strengthOf } from '../order';

/** A card as a number: its suit's index times 16, plus its rank, from 0 for a two up to 12. */
export type Code = number;

/** Some cards of one suit, as a bit for each rank. */
export type Holding = number;

export const SUITS = 4;
export const WHOLE_SUIT: Holding = 2 ** 13 - 1;

export function codeOf(card: Card): Code {
  return codeAt(suits.indexOf(suitOf(card)), strengthOf(card) - 2);
}

export function codeAt(suit: number, rank: number): Code {
  return (suit << 4) | rank;
}

export function suitIn(code: Code): number {
  return code >> 4;
}

export function rankIn(code: Code): number {
  return code & 15;
}

/** The holding of just this card. */
export function bitOf(code: Code): Holding {
  return 1 << (code & 15);
}

/** In the deck's order. */
export const CODES = deck.map(codeOf);

export function cardAt(code: Code): Card {
  return at(deck, CODES.indexOf(code));
}

const SIZES = new Uint8Array(WHOLE_SUIT + 1);
for (let holding = 1; holding <= WHOLE_SUIT; holding++) {
  SIZES[holding] = sizeOf(holding >> 1) + (holding & 1);
}

export function sizeOf(holding: Holding): number {
  return SIZES[holding] ?? 0;
}

/** The highest rank, or -1 if there is none. */
export function topOf(holding: Holding): number {
  return 31 - Math.clz32(holding);
}

/** The lowest rank, or -1 if there is none. */
export function bottomOf(holding: Holding): number {
  return topOf(holding & -holding);
}

/** The cards of a holding that are higher than a rank. */
export function above(holding: Holding, rank: number): Holding {
  return holding & (-1 << (rank + 1));
}

/** The cards of a holding that are lower than a rank. */
export function below(holding: Holding, rank: number): Holding {
  return holding & ((1 << rank) - 1);
}
