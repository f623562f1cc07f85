import { shuffle, type Random, type Viewer } from '@turnstone/engine';
import { copyWith } from './copy';
import { topCards } from './deck';
import { DRAGONS, type DragonId } from './dragons';
import type { State, View } from './state';

export function viewOf(state: State, viewer: Viewer): View {
  const { decision } = state;
  const peeking = decision?.kind === 'reorder-deck' && decision.seat === viewer;
  const peek = peeking ? topCards(state, decision.count) : [];
  return copyWith(state, { deckSize: state.deck.length, peek });
}

/** The deck holds every card that is nowhere to be seen. */
export function imagine(view: View, random: Random): State {
  const seen = cardsSeenIn(view);
  const unseen = DRAGONS.map(({ id }) => id).filter((id) => !seen.has(id));
  return copyWith(view, { deck: [...shuffle(unseen, random), ...view.peek.toReversed()] });
}

function cardsSeenIn(view: View): Set<DragonId> {
  const seen = new Set([...view.leftOut, ...view.peek]);
  for (const card of view.ground) if (card.kind !== 'empty') seen.add(card.dragon);
  for (const { dragons, incubator } of view.players) {
    for (const dragon of dragons) seen.add(dragon);
    for (const { dragon } of incubator) seen.add(dragon);
  }
  return seen;
}
