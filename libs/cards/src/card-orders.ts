import {
  at,
  illegalState,
  unknownOrder,
  type OrderChange,
  type Orders,
  type OrderVerdict,
  type Reason,
  type Refusal,
  type Seat,
} from '@turnstone/engine';
import type { Play } from './card-actions';
import { isCard, suitOf, type Card, type Suit } from './cards';
import { noSuchCard, whyNotHeld } from './refusals';
import { cardOf, suitLed, takerOf } from './trick';
import type { TrickView } from './trick-view';

export type CardOrder =
  /** "Play this card at my next turn." */
  | { type: 'play-ahead'; card: Card }
  /** "For the rest of the game, play my card whenever only one is allowed." */
  | { type: 'play-forced' };

/** What the orders need to know of a game. */
export interface CardOrderRules<View> {
  trumps: Suit | null;
  /** Why the viewer could not play a card to the trick as it stands. */
  whyNotPlay(view: View, card: Card): Refusal | undefined;
  /**
   * Why somebody who chose `card` for this trick would want to look again, now that another card
   * has been played to it. It isn't asked if they have no other card to play.
   */
  alarm(card: Card, before: View, view: View): Reason | undefined;
}

const playForced: CardOrder = { type: 'play-forced' };
const notPlaying = illegalState('not-playing', 'no tricks are being played yet');

/**
 * The standing orders of a trick-taking game. A card chosen ahead stops with `other-suit-led`,
 * `trick-lost`, the code of the refusal that it would meet, or the game's own `alarm`.
 */
export function cardOrders<View extends TrickView>(
  rules: CardOrderRules<View>,
): Orders<Play, View, CardOrder> {
  const allowed = (view: View) => view.hand.filter((card) => !rules.whyNotPlay(view, card));
  const isTurn = (view: View, seat: Seat) => view.phase === 'playing' && view.toAct.includes(seat);

  function whyNotChoose(view: View, seat: Seat, card: Card): Refusal | undefined {
    if (view.phase !== 'playing') return notPlaying;
    return knowsLead(view, seat) ? rules.whyNotPlay(view, card) : whyNotHeld(view.hand, card);
  }

  function isTaking({ trick, handSizes }: View, seat: Seat): boolean {
    return trick.cards.length > 0 && takerOf(trick, rules.trumps, handSizes.length) === seat;
  }

  function review(card: Card, change: OrderChange<Play, View, CardOrder>): OrderVerdict {
    const { before, view, seat, played } = change;
    if (played) return 'done';
    // Somebody who was taking the trick chose a card to lead.
    if (isTaking(before, seat) && !isTaking(view, seat) && !isTurn(view, seat)) {
      return { code: 'trick-lost' };
    }
    if (!knowsLead(view, seat)) return 'stands';

    const suit = suitLed(view.trick);
    if (suit && suit !== suitOf(card) && view.trick.cards.length === 1 && view.hand.length > 1) {
      return { code: 'other-suit-led', params: { suit } };
    }
    const refusal = rules.whyNotPlay(view, card);
    if (refusal) return { code: refusal.code, ...(refusal.params && { params: refusal.params }) };
    if (!suit || allowed(view).length === 1) return 'stands';
    return rules.alarm(card, before, view) ?? 'stands';
  }

  return {
    offers({ view, seat, orders }) {
      const stands = (card: Card) => orders.some((order) => 'card' in order && order.card === card);
      const ahead = (isTurn(view, seat) ? [] : view.hand)
        .filter((card) => !stands(card) && !whyNotChoose(view, seat, card))
        .map((card): CardOrder => ({ type: 'play-ahead', card }));
      return orders.some(({ type }) => type === 'play-forced') ? ahead : [playForced, ...ahead];
    },
    accept({ type, card }, { view, seat }) {
      if (type === 'play-forced') return { order: playForced };
      if (type !== 'play-ahead') return { refusal: unknownOrder };
      if (!isCard(card)) return { refusal: noSuchCard };
      const refusal = whyNotChoose(view, seat, card);
      return refusal ? { refusal } : { order: { type, card } };
    },
    conflict: (one, other) => one.type === other.type,
    review: (order, change) => ('card' in order ? review(order.card, change) : 'stands'),
    act(order, { view, seat }) {
      if (!isTurn(view, seat)) return undefined;
      const isAhead = 'card' in order;
      const cards = allowed(view).filter((card) => !isAhead || card === order.card);
      if (cards.length !== 1) return undefined;
      return { action: { type: 'play', card: at(cards, 0) }, remains: isAhead ? null : order };
    },
    advise: () => [playForced],
  };
}

/** Whether a seat's next card is for a trick that has been led, or that it is to lead itself. */
function knowsLead({ trick, handSizes }: TrickView, seat: Seat): boolean {
  return trick.cards.length === 0 ? trick.leader === seat : !cardOf(trick, seat, handSizes.length);
}
