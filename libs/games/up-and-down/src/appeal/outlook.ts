import { at, type Seat } from '@turnstone/engine';
import type { Card } from '../cards';
import { cardsLeft, rivalOf, topCards, type Pair, type State } from '../state';
import type { Counts } from '../view';
import { setOf, union, type CardSet } from './card-set';

/** What a player knows, in a form that is quick to ask. */
export interface Outlook {
  hand: CardSet;
  /** In the rival's hand or either stack. Anybody can work out which these are, but not where. */
  unseen: CardSet;
  unseenCount: number;
  /** Every card that isn't buried. */
  live: CardSet;
  tops: Pair<Card>;
  own: Counts;
  rival: Counts;
  /** How many more cards the rival has left. */
  lead: number;
  /** Whether the rival played no card on their last turn, and so may hold none that fits. */
  rivalIdled: boolean;
}

export function outlookOf(state: State, seat: Seat): Outlook {
  const own = at(state.players, seat);
  const rival = at(state.players, rivalOf(seat));
  const hand = setOf(own.hand);
  const unseen = setOf(own.stack, rival.hand, rival.stack);
  const tops = topCards(state);
  return {
    hand,
    unseen,
    unseenCount: own.stack.length + cardsLeft(rival),
    live: union(union(hand, unseen), setOf(tops)),
    tops,
    own: { handCount: own.hand.length, stackCount: own.stack.length },
    rival: { handCount: rival.hand.length, stackCount: rival.stack.length },
    lead: cardsLeft(rival) - cardsLeft(own),
    rivalIdled: state.idleTurns > 0,
  };
}
