import type { DragonId } from '../dragons';
import type { RuleContext } from '../events';
import { adjacentSlots } from '../hatching-ground';
import type { State } from '../state';
import type { WildEffect } from './effect';
import { addToAdjacent, destroy, destroyStoredElements, flood } from './wild-elements';
import { dismissFrom, hatchAdjacent, reshuffle, swarm } from './wild-ground';
import {
  delayIncubation,
  loseHandlers,
  returnBestDragons,
  returnDragons,
  tradeWithPoorest,
} from './wild-players';

/** Starts what the wild `dragon` in `slot` does, and says whether it found anything to act on. */
export function runWildEffect(
  state: State,
  slot: number,
  dragon: DragonId,
  effect: WildEffect,
  table: RuleContext,
): boolean {
  switch (effect.kind) {
    case 'hatch-adjacent':
      return hatchAdjacent(state, slot, effect.family ?? null);
    case 'add-to-adjacent':
      return addToAdjacent(state, slot, effect.colors, table);
    case 'flood':
      return flood(state, effect.colors, table);
    case 'destroy':
      return destroy(state, slot, effect, table);
    case 'destroy-stored-elements':
      return destroyStoredElements(state, table);
    case 'dismiss-adjacent-handlers':
      return dismissFrom(state, adjacentSlots(state, slot), 'ready-room', table);
    case 'dismiss-all-handlers':
      return dismissFrom(state, [...state.ground.keys()], 'break-room', table);
    case 'lose-handlers':
      return loseHandlers(state, dragon);
    case 'delay-incubation':
      delayIncubation(state, table);
      return true;
    case 'reshuffle-adjacent':
      return reshuffle(state, adjacentSlots(state, slot), table);
    case 'return-dragons':
      return returnDragons(state, effect.temperature, table);
    case 'return-best-dragons':
      return returnBestDragons(state, dragon);
    case 'trade-with-poorest':
      return tradeWithPoorest(state, dragon);
    case 'swarm':
      return swarm(state, slot, dragon, table);
    case 'famine':
    case 'ban-mixing-black':
      // Lasting: the rules that these change look at the Hatching Ground.
      return true;
  }
}
