import { at, type Random, type Seat } from '@turnstone/engine';
import type { Card, Suit } from './cards';
import { auditPack, dealHands } from './pack';
import { cardOf, playerOf, takerOf, type TakenTrick, type Trick } from './trick';

/** A deal's line on the score sheet. A game adds what explains it. It never changes. */
export interface ScoreRow {
  /** Counted from 1. */
  readonly deal: number;
  /** What each side scored in this deal. Where there are no partners, each seat is a side. */
  readonly points: readonly number[];
  /** Each side's score after it. */
  readonly totals: readonly number[];
}

/** The cards that have been played in a deal. Both a state and a view are one. */
export interface Played {
  /** The trick in hand, which has no cards until it is led. */
  trick: Trick;
  /** This deal's finished tricks, oldest first. */
  tricks: readonly TakenTrick[];
}

/** What lies open on the table of a trick-taking game. Its parts are replaced, never changed. */
export interface OpenTable<Row extends ScoreRow = ScoreRow> extends Played {
  /** Counted from 1. */
  deal: number;
  /** While `tricks` is empty, this is the one that ended the deal before. */
  lastTrick: TakenTrick | null;
  /** A row for each finished deal. */
  sheet: readonly Row[];
}

/** The part of the state that trick-taking games share. */
export interface TrickTable<Row extends ScoreRow = ScoreRow> extends OpenTable<Row> {
  /** In seat order, each one sorted. */
  hands: (readonly Card[])[];
}

/** The events that trick-taking games share. `Dealt` and `Took` are what a game adds to those. */
export type TrickEvent<Row extends ScoreRow = ScoreRow, Dealt = unknown, Took = unknown> =
  | ({ type: 'dealt'; deal: number } & Dealt)
  | { type: 'played'; seat: Seat; card: Card }
  /** From now on, this suit may be led. */
  | { type: 'broken'; suit: Suit }
  | ({ type: 'took'; seat: Seat; trick: TakenTrick } & Took)
  | { type: 'scored'; row: Row }
  | { type: 'ended' };

/** A table before its first deal. */
export function emptyTable<Row extends ScoreRow>(seats: number): TrickTable<Row> {
  return {
    deal: 0,
    hands: Array.from({ length: seats }, () => []),
    trick: { leader: 0, cards: [] },
    tricks: [],
    lastTrick: null,
    sheet: [],
  };
}

/** Clears the tricks away, and deals everybody `size` cards. */
export function dealAgain(table: TrickTable, size: number, random: Random): void {
  table.deal += 1;
  table.hands = dealHands(table.hands.length, size, random);
  table.tricks = [];
}

export function nextToPlay({ trick, hands }: TrickTable): Seat {
  return playerOf(trick, trick.cards.length, hands.length);
}

export function removeCard({ hands }: TrickTable, seat: Seat, card: Card): void {
  hands[seat] = at(hands, seat).filter((held) => held !== card);
}

/** Plays the next card. If that finishes the trick, it is returned, and its taker is to lead. */
export function playCard(
  table: TrickTable,
  card: Card,
  trumps: Suit | null,
): TakenTrick | undefined {
  const seats = table.hands.length;
  removeCard(table, nextToPlay(table), card);
  const { leader } = table.trick;
  const cards = [...table.trick.cards, card];
  table.trick = { leader, cards };
  if (cards.length < seats) return undefined;

  const taken = { leader, cards, taker: takerOf(table.trick, trumps, seats) };
  table.tricks = [...table.tricks, taken];
  table.lastTrick = taken;
  table.trick = { leader: taken.taker, cards: [] };
  return taken;
}

/** Whether any card of this deal so far passes a test. */
export function hasBeenPlayed({ trick, tricks }: Played, test: (card: Card) => boolean): boolean {
  return tricks.some(({ cards }) => cards.some(test)) || trick.cards.some(test);
}

/** The cards that a seat has played in this deal. */
export function playedBy({ trick, tricks }: Played, seat: Seat, seats: number): Card[] {
  return [...tricks, trick].flatMap((one) => cardOf(one, seat, seats) ?? []);
}

/** How many of this deal's tricks each seat has taken. */
export function tricksWon({ tricks }: Played, seats: number): number[] {
  const won = new Array<number>(seats).fill(0);
  for (const { taker } of tricks) won[taker] = at(won, taker) + 1;
  return won;
}

/** Each side's score, by the finished deals. */
export function totalsOf({ sheet }: OpenTable, sides: number): readonly number[] {
  return sheet.at(-1)?.totals ?? new Array<number>(sides).fill(0);
}

/**
 * For a game that deals the whole deck: each card is in one place, and every seat has its share.
 * `aside` has each seat's cards that are neither held nor played.
 */
export function auditTable(
  { hands, trick, tricks }: TrickTable,
  size: number,
  aside: readonly (readonly Card[])[] = [],
): string | undefined {
  const fault = auditPack([...hands, ...aside, trick.cards, ...tricks.map(({ cards }) => cards)]);
  if (fault) return fault;

  const odd = hands.findIndex((hand, seat) => {
    const played = tricks.length + (cardOf(trick, seat, hands.length) ? 1 : 0);
    return hand.length + played + (aside[seat]?.length ?? 0) !== size;
  });
  return odd < 0 ? undefined : `seat ${odd} holds ${at(hands, odd).length} cards`;
}
