import { cardOf, playerOf, type Card, type Trick, type TrickView } from '@turnstone/cards';
import type { Seat } from '@turnstone/engine';
import type { Flight } from '../motion/flying-cards';
import { SEATS, seatSpot } from './seating';

/** Cards that came into the viewer's hand from another seat. */
export interface Received {
  cards: readonly Card[];
  from: Seat;
}

/** Where the cards are that the viewer can see. */
export interface Scene extends Pick<TrickView, 'seat' | 'deal' | 'hand'> {
  /** The trick on show, which may be a finished one. */
  trick: Trick;
  /** Every card that is face up in any hand. */
  faceUp: readonly Card[];
  received: Received | undefined;
}

export const DECK_SPOT = 'deck';

/** A deal's last trick is still on show when the same card may be in a new hand. */
export const laidSpot = (card: Card) => `laid-${card}`;

export function flightsBetween(before: Scene, after: Scene): Flight[] {
  if (before.seat !== after.seat) return [];
  const played = after.trick.cards.flatMap((card, index) => {
    const player = playerOf(after.trick, index, SEATS);
    if (cardOf(before.trick, player, SEATS) === card) return [];
    return [{ from: before.faceUp.includes(card) ? card : seatSpot(player), to: laidSpot(card) }];
  });
  if (after.deal !== before.deal) {
    return [...played, ...after.hand.map((card) => ({ from: DECK_SPOT, to: card }))];
  }
  const { received } = after;
  const taken = after.hand
    .filter((card) => !before.hand.includes(card))
    .map((card) => ({
      from: received?.cards.includes(card) ? seatSpot(received.from) : laidSpot(card),
      to: card,
    }));
  return [...played, ...taken];
}
