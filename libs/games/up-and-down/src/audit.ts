import { auditPack } from '@turnstone/cards';
import { limits } from './limits';
import type { State } from './state';

/** Each of the 52 cards is in exactly one place, and no hand is over its limit. */
export function audit({ players, piles }: State): string | undefined {
  const fault = auditPack([...piles, ...players.flatMap(({ hand, stack }) => [hand, stack])]);
  if (fault) return fault;

  const overfull = players.findIndex(({ hand }) => hand.length > limits.fullHand);
  return overfull < 0 ? undefined : `seat ${overfull} holds too many cards`;
}
