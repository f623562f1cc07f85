import { range, shuffle } from '@turnstone/engine';
import type { DragonId } from './dragons';
import type { RuleContext } from './events';
import { schedule } from './frames';
import { newEgg } from './hatching-ground';
import type { State } from './state';

/** Deals a card to each of these empty slots, while the deck lasts. */
export function deal(state: State, slots: readonly number[], table: RuleContext): void {
  for (const slot of slots) {
    const dragon = state.deck.pop();
    if (dragon === undefined) return;

    table.reveal();
    if (dragon === state.swarm) {
      landSwarm(state, slot, dragon, table);
    } else {
      state.ground[slot] = newEgg(dragon);
      table.emit({ type: 'egg-dealt', slot, dragon });
    }
  }
}

export function fillEmptySlots(state: State, table: RuleContext): void {
  const empty = range(state.ground.length).filter((slot) => state.ground[slot]?.kind === 'empty');
  deal(state, empty, table);
}

export function shuffleDeck(state: State, table: RuleContext): void {
  table.reveal();
  shuffle(state.deck, table.random);
  table.emit({ type: 'deck-shuffled' });
}

/** Top card first. */
export function topCards(state: State, count: number): DragonId[] {
  return state.deck.toReversed().slice(0, count);
}

/** The other eggs hatch from the chain, and so only once the deal is finished. */
function landSwarm(state: State, slot: number, dragon: DragonId, table: RuleContext): void {
  state.swarm = null;
  state.ground[slot] = { kind: 'wild', dragon };
  table.emit({ type: 'swarm-arrived', slot, dragon });
  schedule(
    state.chain,
    state.ground.map((_, other) => ({ kind: 'spread', slot: other, family: null })),
  );
}
