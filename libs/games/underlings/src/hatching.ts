import type { Seat } from '@turnstone/engine';
import { dragonOf, type DragonId } from './dragons';
import type { RuleContext } from './events';
import { schedule, type ChainFrame } from './frames';
import { handlersAt, send } from './handlers';
import { claimOn, eggAt, replaceCard } from './hatching-ground';
import { playerAt } from './players';
import { isEggComplete } from './recipes';
import type { State } from './state';

/** Turns an egg of a player's incubator into their dragon, and puts its effects on the chain. */
export function hatchDomestically(
  state: State,
  seat: Seat,
  dragon: DragonId,
  table: RuleContext,
): void {
  const player = playerAt(state, seat);
  player.incubator = player.incubator.filter((egg) => egg.dragon !== dragon);
  player.dragons.push(dragon);
  table.emit({ type: 'hatched', seat, dragon });

  // An egg has no handler if it was adopted, or if its handler has been lost.
  const [handler] = handlersAt(player, { at: 'incubator', dragon });
  if (handler) send(seat, handler, { at: 'ready-room' }, table);

  const effects = dragonOf(dragon).domestic.map((_, index): ChainFrame => ({
    kind: 'domestic-effect',
    seat,
    dragon,
    index,
  }));
  schedule(state.chain, [...effects, { kind: 'catch-up', seat }]);
}

/** Turns an unclaimed egg into a wild dragon, and puts its effects on the chain. */
export function hatchWild(state: State, slot: number, table: RuleContext): void {
  const { dragon } = eggAt(state, slot);
  const colors = replaceCard(state, slot, { kind: 'wild', dragon });
  table.emit({ type: 'hatched-wild', slot, dragon, colors });
  schedule(
    state.chain,
    dragonOf(dragon).wild.map((_, index) => ({ kind: 'wild-effect', slot, dragon, index })),
  );
}

/** Hatches the egg in a slot wild if it is complete and unclaimed, and says whether it was. */
export function hatchWildIfDue(state: State, slot: number, table: RuleContext): boolean {
  const due = isEggComplete(eggAt(state, slot)) && !claimOn(state, slot);
  if (due) hatchWild(state, slot, table);
  return due;
}
