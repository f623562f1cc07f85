import type { Seat } from '@turnstone/engine';
import { highestBid } from '../actions';
import { partnerOf, seatAfter } from '../sides';
import { NIL, type Bids } from '../state';
import { nilChance, tricksIn } from './hand-worth';
import type { Hand } from './position';

/** What is assumed of a seat that has yet to bid. */
const USUAL_BID = 3;
/** A set costs far more than a bag, so a hand bids this much less than it expects. */
const MARGIN = 0.4;
/** What a hand loses for each trick that another seat has bid above the usual. */
const CROWDING = { partner: 0.1, rival: 0.06 };
/** The chance that a nil needs, and how much less for each extra trick of the partner's. */
const NIL_ODDS = { usual: 0.6, perTrick: 0.045 };

/** The rule of thumb for a bid. `bids` has those that were made before it. */
export function chooseBid(hand: Hand, seat: Seat, bids: Bids): number {
  if (nilChance(hand) > nilThreshold(seat, bids)) return NIL;
  return Math.min(highestBid(bids, seat), Math.round(tricksToBid(hand, seat, bids)));
}

/** What to bid if not nil, before rounding. */
export function tricksToBid(hand: Hand, seat: Seat, bids: Bids): number {
  const left = seatAfter(seat);
  const crowding =
    CROWDING.partner * excessOf(bids, partnerOf(seat)) +
    CROWDING.rival * (excessOf(bids, left) + excessOf(bids, partnerOf(left)));
  return Math.max(1, tricksIn(hand) - MARGIN - crowding);
}

/** A strong partner covers well, and a partner on nil not at all. */
export function nilThreshold(seat: Seat, bids: Bids): number {
  const partner = partnerOf(seat);
  return bids[partner] === NIL ? 1 : NIL_ODDS.usual - NIL_ODDS.perTrick * excessOf(bids, partner);
}

function excessOf(bids: Bids, seat: Seat): number {
  return (bids[seat] ?? USUAL_BID) - USUAL_BID;
}
