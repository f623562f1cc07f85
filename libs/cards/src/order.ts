import { deck, rankOf, ranks, suitOf, suits, type Card } from './cards';

const ACE = 14;

const strengths = new Map(
  deck.map((card) => [card, rankOf(card) === 'A' ? ACE : ranks.indexOf(rankOf(card)) + 1]),
);

/** A card's rank with the ace high: from 2 for a two up to 14. */
export function strengthOf(card: Card): number {
  return strengths.get(card) ?? 0;
}

/** As a player would hold them: suits in alternate colours, each from its two up to its ace. */
export function sortCards(cards: readonly Card[]): Card[] {
  const placeOf = (card: Card) => suits.indexOf(suitOf(card)) * ACE + strengthOf(card);
  return [...cards].sort((one, other) => placeOf(one) - placeOf(other));
}
