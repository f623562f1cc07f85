import { at, type Proposal, type Refusal } from '@turnstone/engine';
import type { EggInSlot } from '../hatching-ground';
import type { Handler, Player, Space, State } from '../state';
import { refuse } from './reasons';

// These read what a proposal names. Its fields may hold anything, so they are only ever compared.

/** Whether a proposal has all the fields of something flat, with the same values. */
export function names(proposal: Proposal, thing: object): boolean {
  return Object.entries(thing).every(([field, value]) => proposal[field] === value);
}

export function isIndexOf(items: readonly unknown[], value: unknown): value is number {
  return items.some((_, index) => index === value);
}

export function handlersNamed(player: Player, proposal: Proposal): Handler[] {
  return player.handlers.filter(({ place }) => names(proposal, place));
}

export function eggNamed(state: State, { slot }: Proposal): EggInSlot | Refusal {
  if (!isIndexOf(state.ground, slot)) return refuse('no-such-slot', {});
  const egg = at(state.ground, slot);
  return egg.kind === 'egg' ? { slot, egg } : refuse('no-egg-there', { slot });
}

export function spaceNamed(state: State, proposal: Proposal): Space | Refusal {
  const found = eggNamed(state, proposal);
  if ('code' in found) return found;
  const { spaces } = found.egg;
  return isIndexOf(spaces, proposal.space)
    ? at(spaces, proposal.space)
    : refuse('no-such-space', {});
}
