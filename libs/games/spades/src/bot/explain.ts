import { strengthOf, type Card } from '@turnstone/cards';
import { codeOf } from '@turnstone/cards/bot';
import { at, type Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import { partnerOf, seatAfter, sideIndexOf } from '../sides';
import { NIL } from '../state';
import type { View } from '../view';
import { aimOf, rivalOnNil } from './aim';
import { tricksToBid } from './bidding';
import { isPartnersTrick } from './following';
import { handOf, Position } from './position';

/** Why an action was worse than another. Each comment says what the played action does. */
export type Explanation =
  /** Bids more, or less, than the `count` tricks that the hand is worth. */
  | { code: 'overbids' | 'underbids'; params: { count: number } }
  /** Bids nil with a hand that is worth `count` tricks. */
  | { code: 'rash-nil'; params: { count: number } }
  /** Bids tricks with a hand that could take none. */
  | { code: 'misses-nil' }
  /** On nil, plays a card that is winning the trick, where `card` would lose it. */
  | { code: 'risks-nil'; params: { card: Card } }
  /** On nil, keeps the higher `card`, which it could have got rid of. */
  | { code: 'keeps-high-card'; params: { card: Card } }
  /** Leaves a partner on nil without the shelter of `card`. */
  | { code: 'uncovers-nil'; params: { card: Card } }
  /** Shelters a rival on nil, where `card` would not. */
  | { code: 'spares-nil'; params: { card: Card } }
  /** Beats a card of the partner's that was winning. */
  | { code: 'overtakes-partner' }
  /** Lets a trick go while its side, or the rivals', needs `count` more. */
  | { code: 'gives-up-trick' | 'misses-set'; params: { count: number } }
  /** Goes for a trick that its side doesn't need, with `count` bags so far. */
  | { code: 'takes-bag'; params: { count: number } }
  /** Spends `card`, where a lower one does the same for this trick. */
  | { code: 'wastes-card'; params: { card: Card } };

export function explain(
  view: View,
  seat: Seat,
  played: Action,
  better: Action,
): Explanation | undefined {
  if (played.type === 'bid' && better.type === 'bid') {
    return explainBid(view, seat, played.tricks, better.tricks);
  }
  if (played.type === 'play' && better.type === 'play') {
    return explainCard(view, seat, played.card, better.card);
  }
  return undefined;
}

/** A bid may be wrong for the score alone, and then the hand's worth is no reason. */
function explainBid(view: View, seat: Seat, bid: number, better: number): Explanation | undefined {
  const count = Math.round(tricksToBid(handOf(view.hand), seat, view.bids));
  if (bid === NIL) return { code: 'rash-nil', params: { count } };
  if (better === NIL) return { code: 'misses-nil' };
  if (bid > Math.max(better, count)) return { code: 'overbids', params: { count } };
  return bid < Math.min(better, count) ? { code: 'underbids', params: { count } } : undefined;
}

function explainCard(view: View, seat: Seat, played: Card, card: Card): Explanation | undefined {
  const [hand, position] = [handOf(view.hand), Position.after(view)];
  const isLead = position.played === 0;
  const beats = (one: Card) => isLead || position.isBeatenBy(codeOf(one));
  /** 1 if only the played card would be winning the trick, -1 if only the better one would. */
  const edge = Number(beats(played)) - Number(beats(card));
  const gap = strengthOf(played) - strengthOf(card);
  /** Above 0 if the played card shelters a nil bidder better, and below 0 if worse. */
  const shelters = (nil: Seat) =>
    position.hasPlayed(nil)
      ? position.winner === nil
        ? edge
        : 0
      : edge || (beats(card) ? gap : 0);

  const aim = aimOf(hand, position);
  if (aim === 'keep-nil') {
    if (edge > 0) return { code: 'risks-nil', params: { card } };
    return gap < 0 && !beats(card) ? { code: 'keeps-high-card', params: { card } } : undefined;
  }
  if (aim === 'cover-nil' && shelters(partnerOf(seat)) < 0) {
    return { code: 'uncovers-nil', params: { card } };
  }
  const rival = rivalOnNil(position);
  if (rival !== undefined && shelters(rival) > 0) return { code: 'spares-nil', params: { card } };
  if (isLead) return undefined;

  const [need, rivalsNeed] = [position.needOf(seat), position.needOf(seatAfter(seat))];
  const isPartners = isPartnersTrick(hand, position);
  if (edge > 0 && isPartners) return { code: 'overtakes-partner' };
  if (edge > 0 && need <= 0) {
    return { code: 'takes-bag', params: { count: at(view.bags, sideIndexOf(seat)) - need } };
  }
  if (edge < 0 && !isPartners) {
    if (need > 0) return { code: 'gives-up-trick', params: { count: need } };
    if (rivalsNeed > 0) return { code: 'misses-set', params: { count: rivalsNeed } };
  }
  const isSameResult = edge === 0 && (position.isLast || !beats(played));
  return isSameResult && gap > 0 && aim !== 'duck'
    ? { code: 'wastes-card', params: { card: played } }
    : undefined;
}
