import { deck, type Card } from './cards';

export type CardAction<Type extends string> = Readonly<{ type: Type; card: Card }>;

export type Play = CardAction<'play'>;

/** Bots list actions millions of times, so each one is built once and shared. */
export function cardActions<Type extends string>(type: Type): (card: Card) => CardAction<Type> {
  const actions = new Map(deck.map((card) => [card, Object.freeze({ type, card })]));
  return (card) => actions.get(card) ?? { type, card };
}
