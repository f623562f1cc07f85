import { at } from '@turnstone/engine';
import { deal, shuffleDeck } from '../deck';
import { dragonOf, type DragonId, type Family } from '../dragons';
import type { RuleContext } from '../events';
import { schedule } from '../frames';
import { adjacentSlots, claimOn, replaceCard } from '../hatching-ground';
import type { State } from '../state';
import { dismiss } from './handler-choices';

export function canSpreadTo(state: State, slot: number, family: Family | null): boolean {
  const card = at(state.ground, slot);
  if (card.kind !== 'egg' || claimOn(state, slot)) return false;
  return family === null || family === dragonOf(card.dragon).family;
}

/** Every neighbour gets its turn, since an earlier one's chain may change what lies there. */
export function hatchAdjacent(state: State, origin: number, family: Family | null): boolean {
  const slots = adjacentSlots(state, origin);
  schedule(
    state.chain,
    slots.map((slot) => ({ kind: 'spread', slot, family })),
  );
  return slots.some((slot) => canSpreadTo(state, slot, family));
}

export function dismissFrom(
  state: State,
  slots: readonly number[],
  room: 'ready-room' | 'break-room',
  table: RuleContext,
): boolean {
  return slots.map((slot) => dismiss(state, slot, { at: room }, table)).includes(true);
}

/** Replaces the cards in these slots, and only then shuffles them in, so that none comes back. */
export function reshuffle(state: State, slots: readonly number[], table: RuleContext): boolean {
  const leaving = slots.flatMap((slot) => {
    const card = at(state.ground, slot);
    return card.kind === 'empty' ? [] : [{ slot, dragon: card.dragon }];
  });
  if (leaving.length === 0) return false;

  for (const { slot, dragon } of leaving) {
    dismiss(state, slot, { at: 'break-room' }, table);
    const colors = replaceCard(state, slot, { kind: 'empty' });
    table.emit({ type: 'card-returned', slot, dragon, colors });
  }
  const vacated = leaving.map(({ slot }) => slot);
  deal(state, vacated, table);
  state.deck.push(...leaving.map(({ dragon }) => dragon));
  shuffleDeck(state, table);
  return true;
}

export function swarm(state: State, slot: number, dragon: DragonId, table: RuleContext): boolean {
  state.swarm = dragon;
  return reshuffle(state, [slot], table);
}
