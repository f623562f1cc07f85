import { at, type Seat, type Viewer } from '@turnstone/engine';
import { suitOf, suits, type Card } from './cards';
import type { Clue } from './hidden-cards';
import { strengthOf } from './order';
import { deckWithout } from './pack';
import { suitLed, voidsShown } from './trick';
import {
  tricksWon,
  type OpenTable,
  type Played,
  type ScoreRow,
  type TrickTable,
} from './trick-table';

/** The part of the view that trick-taking games share. Lists are in seat order. */
export interface TrickView<Row extends ScoreRow = ScoreRow> extends OpenTable<Row> {
  /** It is "playing" while tricks are played, and "over" at the end. A game names its others. */
  phase: string;
  /** The viewer's own seat, which a spectator doesn't have. */
  seat: Seat | null;
  /** Sorted, and empty for a spectator. */
  hand: readonly Card[];
  handSizes: number[];
  toAct: Seat[];
  /** In this deal. */
  tricksWon: number[];
}

export function trickView<Row extends ScoreRow>(
  table: TrickTable<Row>,
  viewer: Viewer,
): Omit<TrickView<Row>, 'phase' | 'toAct'> {
  const seat = viewer === 'spectator' ? null : viewer;
  return {
    ...openTableOf(table),
    seat,
    hand: seat === null ? [] : at(table.hands, seat),
    handSizes: table.hands.map((hand) => hand.length),
    tricksWon: tricksWon(table, table.hands.length),
  };
}

/** Just the open part of a state or a view. */
export function openTableOf<Row extends ScoreRow>(table: OpenTable<Row>): OpenTable<Row> {
  const { deal, trick, tricks, lastTrick, sheet } = table;
  return { deal, trick, tricks, lastTrick, sheet };
}

/** The cards that nobody has played in this deal, the viewer's own among them. */
export function unplayedCards({ trick, tricks }: OpenTable): Card[] {
  return deckWithout([...tricks, trick].map(({ cards }) => cards));
}

/**
 * What following suit has shown of each seat's hand, with the viewer's own known in full.
 * `isLastResort` tells a lead that is allowed only from a hand with no other suit.
 */
export function cluesFromTricks(
  view: TrickView,
  isLastResort: (lead: Card, before: Played) => boolean,
): Required<Clue>[] {
  const tricks = [...view.tricks, view.trick];
  const voids = voidsShown(tricks, view.handSizes.length);
  for (const [index, trick] of tricks.entries()) {
    const [lead] = trick.cards;
    if (
      !lead ||
      !isLastResort(lead, { trick: { ...trick, cards: [] }, tricks: view.tricks.slice(0, index) })
    )
      continue;
    const shown = at(voids, trick.leader);
    voids[trick.leader] = suits.filter((suit) => suit !== suitLed(trick) || shown.includes(suit));
  }
  return view.handSizes.map((size, seat) => ({
    size,
    voids: at(voids, seat),
    holds: seat === view.seat ? view.hand : [],
    lacks: [],
  }));
}

/** Whether two cards in hand are of one suit, with every card between them held or gathered up. */
export function areTouching({ hand, tricks }: TrickView, one: Card, other: Card): boolean {
  const isBetween = (card: Card) =>
    suitOf(card) === suitOf(one) &&
    (strengthOf(card) - strengthOf(one)) * (strengthOf(card) - strengthOf(other)) < 0;
  return (
    suitOf(one) === suitOf(other) &&
    !deckWithout([hand, ...tricks.map(({ cards }) => cards)]).some(isBetween)
  );
}
