import type { Seat } from '@turnstone/engine';
import type { ChoiceOf } from '../decision';
import { topCards } from '../deck';
import type { RuleContext } from '../events';
import type { State } from '../state';
import { chooseDragon } from './dragon-choices';

/** Shows one player up to `most` cards from the top of the deck, and says how many there were. */
export function peekAtDeck(state: State, seat: Seat, most: number, table: RuleContext): number {
  const count = Math.min(most, state.deck.length);
  if (count > 0) {
    table.reveal();
    const dragons = topCards(state, count);
    table.emit({ type: 'deck-peeked', seat, count, dragons }, { only: seat });
    table.emit({ type: 'deck-peeked', seat, count }, { except: seat });
  }
  return count;
}

/** The cards never leave the deck: they are put in order from the top down. */
export const reorderDeck: ChoiceOf<'reorder-deck', 'choose-dragon'> = {
  options: (state, { count, depth }) => topCards(state, count).slice(depth).map(chooseDragon),

  perform(state, decision, { dragon }, table) {
    const { seat, count, depth } = decision;
    state.deck.splice(state.deck.indexOf(dragon), 1);
    state.deck.splice(state.deck.length - depth, 0, dragon);
    table.emit({ type: 'card-put-back', seat, depth, dragon }, { only: seat });
    table.emit({ type: 'card-put-back', seat, depth }, { except: seat });
    if (depth + 1 < count) state.decision = { ...decision, depth: depth + 1 };
  },
};
