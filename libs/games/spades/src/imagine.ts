import {
  cluesFromTricks,
  dealerOf,
  openTableOf,
  sortCards,
  unplayedCards,
  type Clue,
} from '@turnstone/cards';
import type { Random } from '@turnstone/engine';
import { isBroken, isSpade } from './actions';
import type { State } from './state';
import type { View } from './view';

/** All that the viewer knows for certain of each seat's hand. */
export function cluesOf(view: View): Required<Clue>[] {
  return cluesFromTricks(view, (lead, before) => isSpade(lead) && !isBroken(before));
}

export function imagine(view: View, random: Random): State {
  const { options, phase, dealer, bids } = view;
  const hands = dealerOf(unplayedCards(view), cluesOf(view))(random).map(sortCards);
  return { ...openTableOf(view), hands, options, phase, dealer, bids };
}
