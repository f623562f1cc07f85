import { at } from '@turnstone/engine';
import { catchUp } from './catch-up';
import { shuffleDeck } from './deck';
import { dragonOf, type DragonId } from './dragons';
import { runDomesticEffect } from './effects/domestic';
import { runWildEffect } from './effects/wild';
import { canSpreadTo } from './effects/wild-ground';
import type { Table } from './events';
import type { ChainFrame } from './frames';
import { hatchDomestically, hatchWild } from './hatching';
import { nextToHatchWild } from './hatching-ground';
import { emptySpoiledMixes } from './mixing';
import type { State } from './state';

/** Runs one frame, which has been taken off the chain. It may put more on, or ask a player. */
export function runChainFrame(state: State, frame: ChainFrame, table: Table): void {
  switch (frame.kind) {
    case 'hatch-adopted':
      return hatchDomestically(state, frame.seat, frame.dragon, table);
    case 'domestic-effect': {
      const { seat, dragon, index } = frame;
      const effect = at(dragonOf(dragon).domestic, index);
      table.emit({ type: 'domestic-effect', seat, dragon, effect });
      return runEffect(state, dragon, table, () =>
        runDomesticEffect(state, seat, dragon, effect, table),
      );
    }
    case 'wild-effect': {
      const { slot, dragon, index } = frame;
      const effect = at(dragonOf(dragon).wild, index);
      table.emit({ type: 'wild-effect', slot, dragon, effect });
      return runEffect(state, dragon, table, () =>
        runWildEffect(state, slot, dragon, effect, table),
      );
    }
    case 'spread':
      if (canSpreadTo(state, frame.slot, frame.family)) hatchWild(state, frame.slot, table);
      return;
    case 'settle':
      return settle(state, table);
    case 'ask':
      state.decision = frame.decision;
      return;
    case 'shuffle':
      return shuffleDeck(state, table);
    case 'catch-up':
      return catchUp(state, frame.seat, table);
  }
}

function runEffect(state: State, dragon: DragonId, table: Table, run: () => boolean): void {
  // This goes on first, so that it comes after all that the effect itself puts on the chain.
  state.chain.push({ kind: 'settle' });
  if (!run()) table.emit({ type: 'effect-fizzled', dragon });
}

/** A hatching ends in a `settle` of its own, which finds the next complete egg. */
function settle(state: State, table: Table): void {
  emptySpoiledMixes(state, table);
  const next = nextToHatchWild(state);
  if (next) hatchWild(state, next.slot, table);
}
