import { beats, bestCard, cardOrders, type Card } from '@turnstone/cards';
import { TRUMPS } from './actions';
import { whyNotPlay } from './refusals';
import type { View } from './view';

function wouldTake(card: Card, { trick }: View): boolean {
  return trick.cards.length > 0 && beats(card, bestCard(trick, TRUMPS), TRUMPS);
}

export const orders = cardOrders<View>({
  trumps: TRUMPS,
  whyNotPlay: (view, card) => whyNotPlay(view.hand, view, card),
  /** The chosen card would have been taking the trick, and now it would be wasted. */
  alarm: (card, before, view) =>
    wouldTake(card, before) && !wouldTake(card, view)
      ? { code: 'card-beaten', params: { card: bestCard(view.trick, TRUMPS) } }
      : undefined,
});
