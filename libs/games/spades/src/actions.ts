import {
  cardActions,
  followSuit,
  hasBeenPlayed,
  nextToPlay,
  preferring,
  suitOf,
  type Card,
  type Play,
  type Played,
} from '@turnstone/cards';
import { at, range, type Seat } from '@turnstone/engine';
import { limits } from './limits';
import { partnerOf } from './sides';
import type { Bids, State } from './state';

/** A bid of no tricks is nil. */
export type Bid = Readonly<{ type: 'bid'; tricks: number }>;
export type Action = Bid | Play;

export const TRUMPS = 'S';

const everyBid = range(limits.hand + 1).map((tricks): Bid =>
  Object.freeze({ type: 'bid', tricks }),
);
const play = cardActions('play');

export function isSpade(card: Card): boolean {
  return suitOf(card) === TRUMPS;
}

/** Whether spades may be led. */
export function isBroken(played: Played): boolean {
  return hasBeenPlayed(played, isSpade);
}

/** The cards of `hand` that may be played to the trick as it stands. */
export function playableCards(hand: readonly Card[], played: Played): readonly Card[] {
  if (played.trick.cards.length > 0) return followSuit(hand, played.trick);
  return isBroken(played) ? hand : preferring(hand, (card) => !isSpade(card));
}

/** A side can't bid more tricks than there are. */
export function highestBid(bids: Bids, seat: Seat): number {
  return limits.hand - (bids[partnerOf(seat)] ?? 0);
}

export function toAct(state: State): Seat[] {
  switch (state.phase) {
    case 'bidding':
      return [(state.dealer + 1 + state.bids.filter((bid) => bid !== null).length) % limits.seats];
    case 'playing':
      return [nextToPlay(state)];
    case 'over':
      return [];
  }
}

export function actions(state: State, seat: Seat): Action[] {
  if (!toAct(state).includes(seat)) return [];
  if (state.phase === 'bidding') return everyBid.slice(0, highestBid(state.bids, seat) + 1);
  return playableCards(at(state.hands, seat), state).map(play);
}
