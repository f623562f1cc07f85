import { beats, bestCard, strengthOf } from '@turnstone/cards';
import { at, type Seat } from '@turnstone/engine';
import { isSpade, TRUMPS, type Action } from '../actions';
import type { State } from '../state';

/** Bids its high cards and long trumps, and takes a trick as cheaply as it can. */
export function appeal({ hands, trick }: State, seat: Seat): (action: Action) => number {
  const hand = at(hands, seat);
  const honours = hand.filter((card) => strengthOf(card) >= 13).length;
  const expected = Math.max(1, honours + Math.max(0, hand.filter(isSpade).length - 3));
  return (action) => {
    if (action.type === 'bid') return 1 - Math.abs(action.tricks - expected);
    const { card } = action;
    if (trick.cards.length === 0) return strengthOf(card);
    const takes = beats(card, bestCard(trick, TRUMPS), TRUMPS);
    return (takes ? 60 : 30) - strengthOf(card) - (isSpade(card) ? 14 : 0);
  };
}
