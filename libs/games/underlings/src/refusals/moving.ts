import type { Proposal, Refusal, Seat } from '@turnstone/engine';
import { RING, mayEnterRing } from '../field';
import { handlersAt } from '../handlers';
import { claimOn } from '../hatching-ground';
import { playerAt } from '../players';
import type { Player, State } from '../state';
import { eggNamed, handlersNamed, isIndexOf } from './proposal';
import { refuse } from './reasons';

export function objectToMove(state: State, seat: Seat, proposal: Proposal): Refusal | undefined {
  const { type, at } = proposal;
  const player = playerAt(state, seat);
  const namesHandler = type === 'stay' || type === 'rest';
  const handlers = namesHandler
    ? handlersNamed(player, proposal)
    : handlersAt(player, { at: 'ready-room' });

  if (handlers.length === 0) return refuse('no-handler-there', {});
  if (handlers.some(({ place }) => place.at === 'incubator'))
    return refuse('handler-incubating', {});
  if (!handlers.some(({ mayMove }) => mayMove)) return refuse('handler-already-moved', {});

  if (type === 'rest' && at === 'ready-room') return refuse('handler-cannot-rest', {});
  if (type === 'enter-ring') return objectToRingSpace(player, proposal);
  return type === 'claim' ? objectToClaim(state, proposal) : undefined;
}

function objectToRingSpace(player: Player, { index }: Proposal): Refusal | undefined {
  if (!isIndexOf(RING, index)) return refuse('no-such-ring-space', {});
  return mayEnterRing(player, index) ? undefined : refuse('ring-space-taken', { index });
}

function objectToClaim(state: State, proposal: Proposal): Refusal | undefined {
  const found = eggNamed(state, proposal);
  if ('code' in found) return found;
  return claimOn(state, found.slot) && refuse('egg-claimed', { dragon: found.egg.dragon });
}
