import { beats, bestCard, strengthOf } from '@turnstone/cards';
import type { Action } from '../actions';
import { pointsOf } from '../cards';
import type { State } from '../state';

/** Passes its most dangerous cards, leads low, and plays the highest card that doesn't take. */
export function appeal({ trick, options }: State): (action: Action) => number {
  return ({ type, card }) => {
    const danger = strengthOf(card) + pointsOf(card, options) + 10;
    if (type === 'pass') return danger;
    const isSafe = trick.cards.length > 0 && !beats(card, bestCard(trick, null), null);
    return isSafe ? 40 + danger : 40 - danger;
  };
}
