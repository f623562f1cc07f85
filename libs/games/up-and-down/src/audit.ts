import { deck } from './cards';
import { limits } from './limits';
import type { State } from './state';

/** Each of the 52 cards is in exactly one place, and no hand is over its limit. */
export function audit({ players, piles }: State): string | undefined {
  const cards = piles[0].concat(piles[1], ...players.map(({ hand, stack }) => hand.concat(stack)));
  if (cards.length !== deck.length) return `there are ${cards.length} cards`;

  const present = new Set(cards);
  const missing = deck.find((card) => !present.has(card));
  if (missing) return `${missing} is missing`;

  const overfull = players.findIndex(({ hand }) => hand.length > limits.fullHand);
  return overfull < 0 ? undefined : `seat ${overfull} holds too many cards`;
}
