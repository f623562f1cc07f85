import { playerOf, type Card, type TrickView } from '@turnstone/cards';

export function withoutCard<View extends TrickView>(view: View, card: Card): View {
  return {
    ...view,
    hand: view.hand.filter((held) => held !== card),
    handSizes: view.handSizes.map((size, seat) => (seat === view.seat ? size - 1 : size)),
  };
}

export function isViewersTurn({ seat, toAct }: TrickView): boolean {
  return seat !== null && toAct.includes(seat);
}

/**
 * Lays a card on the trick, if it is among the `playable`. A full trick is left for the server to
 * gather, since a new deal may follow it.
 */
export function foreseePlay<View extends TrickView>(
  view: View,
  card: Card,
  playable: readonly Card[],
): View {
  if (view.phase !== 'playing' || !isViewersTurn(view) || !playable.includes(card)) return view;
  const seats = view.handSizes.length;
  const trick = { ...view.trick, cards: [...view.trick.cards, card] };
  const toAct = trick.cards.length < seats ? [playerOf(trick, trick.cards.length, seats)] : [];
  return { ...withoutCard(view, card), trick, toAct };
}
