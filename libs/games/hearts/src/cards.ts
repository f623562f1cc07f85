import { suitOf, type Card } from '@turnstone/cards';
import { limits } from './limits';
import type { Settings } from './options';

export const TWO_OF_CLUBS: Card = '2C';
export const QUEEN_OF_SPADES: Card = 'QS';
export const JACK_OF_DIAMONDS: Card = 'JD';

export function isHeart(card: Card): boolean {
  return suitOf(card) === 'H';
}

/** A heart, or the queen of spades. */
export function isPenalty(card: Card): boolean {
  return isHeart(card) || card === QUEEN_OF_SPADES;
}

/** What a card counts for whoever takes it, unless they shoot the moon. */
export function pointsOf(card: Card, { jackOfDiamonds }: Settings): number {
  if (card === QUEEN_OF_SPADES) return limits.queen;
  if (card === JACK_OF_DIAMONDS) return jackOfDiamonds ? limits.jack : 0;
  return isHeart(card) ? 1 : 0;
}

export function pointsIn(cards: readonly Card[], options: Settings): number {
  return cards.reduce((sum, card) => sum + pointsOf(card, options), 0);
}
