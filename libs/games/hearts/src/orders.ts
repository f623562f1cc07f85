import { beats, bestCard, cardOrders } from '@turnstone/cards';
import { isPenalty } from './cards';
import { whyNotPlay } from './refusals';
import type { View } from './view';

export const orders = cardOrders<View>({
  trumps: null,
  whyNotPlay: (view, card) => whyNotPlay(view.hand, view, card),
  /** A penalty card has been thrown on a trick that the chosen card would take. */
  alarm(card, _before, { trick }) {
    const thrown = trick.cards.slice(1).at(-1);
    return thrown && isPenalty(thrown) && beats(card, bestCard(trick, null), null)
      ? { code: 'would-take-points', params: { card: thrown } }
      : undefined;
  },
});
