import { at, range, type Seat } from '@turnstone/engine';
import { suitOf, type Card, type Suit } from './cards';
import { strengthOf } from './order';

/** A trick never changes: playing a card makes a new one. So states and views may share it. */
export interface Trick {
  readonly leader: Seat;
  /** In the order that they were played, the leader's first. */
  readonly cards: readonly Card[];
}

export interface TakenTrick extends Trick {
  readonly taker: Seat;
}

/** Who plays a trick's card at `index`, at a table of `seats`. */
export function playerOf({ leader }: Trick, index: number, seats: number): Seat {
  return (leader + index) % seats;
}

/** The card that a seat has played to a trick, if it has. */
export function cardOf({ leader, cards }: Trick, seat: Seat, seats: number): Card | undefined {
  return cards[(seat - leader + seats) % seats];
}

export function suitLed({ cards: [lead] }: Trick): Suit | undefined {
  return lead && suitOf(lead);
}

/** The cards of the suit led or, if there are none or nothing is led yet, the whole hand. */
export function followSuit(hand: readonly Card[], trick: Trick): readonly Card[] {
  const led = suitLed(trick);
  return led ? preferring(hand, (card) => suitOf(card) === led) : hand;
}

/** For a rule such as "no hearts, unless you hold nothing else". */
export function preferring(
  cards: readonly Card[],
  isAllowed: (card: Card) => boolean,
): readonly Card[] {
  const allowed = cards.filter(isAllowed);
  return allowed.length > 0 ? allowed : cards;
}

/** Whether `card` would take a trick from `best`, the card that is taking it so far. */
export function beats(card: Card, best: Card, trumps: Suit | null): boolean {
  const suit = suitOf(card);
  return suit === suitOf(best) ? strengthOf(card) > strengthOf(best) : suit === trumps;
}

/** The card that is taking a trick so far. The trick must have been led. */
export function bestCard({ cards }: Trick, trumps: Suit | null): Card {
  return cards.reduce((best, card) => (beats(card, best, trumps) ? card : best));
}

/** Who is taking a trick so far. The trick must have been led. */
export function takerOf(trick: Trick, trumps: Suit | null, seats: number): Seat {
  return playerOf(trick, trick.cards.indexOf(bestCard(trick, trumps)), seats);
}

/** For each seat, the suits that it has failed to follow. */
export function voidsShown(tricks: readonly Trick[], seats: number): Suit[][] {
  const voids = range(seats).map((): Suit[] => []);
  for (const trick of tricks) {
    const led = suitLed(trick);
    for (const [index, card] of trick.cards.entries()) {
      const shown = at(voids, playerOf(trick, index, seats));
      if (led && suitOf(card) !== led && !shown.includes(led)) shown.push(led);
    }
  }
  return voids;
}
