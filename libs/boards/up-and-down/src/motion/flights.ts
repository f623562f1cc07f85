import type { Flight } from '@turnstone/card-table';
import { at, range, type Seat } from '@turnstone/engine';
import { piles, type Card, type View } from '@turnstone/up-and-down';
import { backsIn, type Spot } from '../spots';

/** The cards that moved for any of several views, as when every hand is face up. */
export function flightsInAll(before: View[], after: View[]): Flight<Spot>[] {
  return after.flatMap((view, index) => flightsBetween(before[index] ?? view, view));
}

/**
 * The cards that moved between two views. Comparing views, rather than following events, treats a
 * foreseen move, its confirmation and its refusal alike, and never flies a card twice.
 */
export function flightsBetween(before: View, after: View): Flight<Spot>[] {
  if (before.seat !== after.seat) return [];
  return [
    ...ontoPiles(before, after),
    ...intoOwnHand(before, after),
    ...after.players.flatMap((_, seat) => faceDownFromStack(before, after, seat)),
  ];
}

function ontoPiles(before: View, after: View): Flight<Spot>[] {
  const rivalsCard: Spot = `back-${before.turn}-${backsIn(before, before.turn) - 1}`;
  return piles
    .filter((pile) => after.buried[pile].length > before.buried[pile].length)
    .map((pile) => after.piles[pile])
    .map((card) => ({ from: before.hand.includes(card) ? card : rivalsCard, to: card }));
}

function intoOwnHand(before: View, after: View): Flight<Spot>[] {
  const { seat } = after;
  if (seat === null) return [];
  const origin = (card: Card, index: number): Spot => {
    if (before.piles.includes(card)) return card;
    return index < backsIn(before, seat) ? `back-${seat}-${index}` : `stack-${seat}`;
  };
  return after.hand
    .filter((card) => !before.hand.includes(card))
    .map((card, index) => ({ from: origin(card, index), to: card }));
}

function faceDownFromStack(before: View, after: View, seat: Seat): Flight<Spot>[] {
  const growth = at(after.players, seat).stackCount - at(before.players, seat).stackCount;
  if (growth === 0) return [];
  // Only a mix makes a stack grow, and it deals the whole hand anew.
  const kept = growth > 0 ? 0 : backsIn(before, seat);
  return range(backsIn(after, seat))
    .slice(kept)
    .map((index) => ({ from: `stack-${seat}`, to: `back-${seat}-${index}` }));
}
