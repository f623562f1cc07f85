import { at, type Seat } from '@turnstone/engine';
import type { Card } from './cards';

export type Pair<Item> = [Item, Item];

export type Pile = 0 | 1;
export const piles: readonly Pile[] = [0, 1];

export interface Player {
  hand: Card[];
  stack: Card[];
}

export type Ending =
  /** A player has no cards left. */
  | 'shed'
  /** Both players passed, one after the other. */
  | 'passed'
  /** A player mixed while no card in any hand or stack fitted either pile. */
  | 'blocked'
  /** No card was played for too many turns. */
  | 'stalled';

/** Holds each of the 52 cards once. The top card of a stack or a pile is its last. */
export interface State {
  players: Pair<Player>;
  piles: Pair<Card[]>;
  turn: Seat;
  /** How many of the latest turns in a row were passes. */
  passes: number;
  /** How many turns have gone by since a card was played. */
  idleTurns: number;
  ending: Ending | null;
}

export function topOf(cards: readonly Card[]): Card {
  return at(cards, cards.length - 1);
}

export function topCards(state: State): Pair<Card> {
  return [topOf(state.piles[0]), topOf(state.piles[1])];
}

export function cardsLeft({ hand, stack }: Player): number {
  return hand.length + stack.length;
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function mapPair<From, To>(
  pair: Pair<From>,
  to: (item: From, index: 0 | 1) => To,
): Pair<To> {
  return [to(pair[0], 0), to(pair[1], 1)];
}

export function clone(state: State): State {
  return {
    ...state,
    players: mapPair(state.players, ({ hand, stack }) => ({ hand: [...hand], stack: [...stack] })),
    piles: mapPair(state.piles, (pile) => [...pile]),
  };
}
