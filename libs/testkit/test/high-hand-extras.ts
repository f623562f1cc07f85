import {
  eachForItself,
  illegalArgument,
  sameJson,
  type Orders,
  type Summary,
} from '@turnstone/engine';
import { highHand, type Action, type View } from './high-hand';

/** "Swap this card", chosen ahead. */
export const orders: Orders<Action, View, Action> = {
  offers: ({ view }) => view.hand.map((card) => ({ type: 'swap', card })),
  accept({ type, card }, { view }) {
    const held = view.hand.find((other) => other === card);
    return type === 'swap' && held !== undefined
      ? { order: { type, card: held } }
      : { refusal: illegalArgument('not-in-hand', 'that card is not in your hand') };
  },
  conflict: () => true,
  review: (order, { played }) => (sameJson(order, played) ? 'done' : 'stands'),
  act: (order) => ({ action: order, remains: null }),
};

export function summary({ turnsTaken, shown = [[], []] }: View): Summary {
  const scores = shown.map((hand) => hand.reduce((sum, card) => sum + card, 0));
  const stage = { round: Math.min(3, 1 + Math.floor(turnsTaken / 2)), of: 3 };
  return { stage, scores, unit: 'points', best: 'highest' };
}

export const withExtras: typeof highHand = {
  ...highHand,
  orders,
  summary,
  best: 'highest',
  sides: eachForItself,
  options: [{ id: 'stakes', values: [1, 2], default: 1 }],
};
