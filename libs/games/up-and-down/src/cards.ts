import { rankOf, ranks, suitOf, type Card } from '@turnstone/cards';

export { deck, isCard, rankOf, ranks, spell, suitOf } from '@turnstone/cards';
export type { Card } from '@turnstone/cards';

/** Ranks wrap round, so a king and an ace are one apart. */
export function rankDistance(one: Card, other: Card): number {
  const gap = Math.abs(ranks.indexOf(rankOf(one)) - ranks.indexOf(rankOf(other)));
  return Math.min(gap, ranks.length - gap);
}

export function fits(card: Card, top: Card): boolean {
  const gap = rankDistance(card, top);
  return gap === 1 || (gap === 2 && suitOf(card) === suitOf(top));
}
