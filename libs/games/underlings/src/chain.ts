import { at } from '@turnstone/engine';
import { catchUp } from './catch-up';
import { shuffleDeck } from './deck';
import { dragonOf } from './dragons';
import { runDomesticEffect } from './effects/domestic';
import { runWildEffect } from './effects/wild';
import { canSpreadTo } from './effects/wild-ground';
import type { RuleContext } from './events';
import type { ChainFrame, EffectFrame } from './frames';
import { hatchDomestically, hatchWild } from './hatching';
import { nextToHatchWild } from './hatching-ground';
import { emptySpoiledMixes } from './mixing';
import type { State } from './state';

/** Runs one frame, which has been taken off the chain. It may put more on, or ask a player. */
export function runChainFrame(state: State, frame: ChainFrame, table: RuleContext): void {
  switch (frame.kind) {
    case 'hatch-adopted':
      hatchDomestically(state, frame.seat, frame.dragon, table);
      break;
    case 'domestic-effect':
    case 'wild-effect':
      // This goes on first, so that it comes after all that the effect itself puts on the chain.
      state.chain.push({ kind: 'settle' });
      if (!runEffect(state, frame, table))
        table.emit({ type: 'effect-fizzled', dragon: frame.dragon });
      break;
    case 'spread':
      if (canSpreadTo(state, frame.slot, frame.family)) hatchWild(state, frame.slot, table);
      break;
    case 'settle': {
      settle(state, table);
      break;
    }
    case 'ask':
      state.decision = frame.decision;
      break;
    case 'shuffle': {
      shuffleDeck(state, table);
      break;
    }
    case 'catch-up': {
      catchUp(state, frame.seat, table);
      break;
    }
  }
}

/** Announces an effect and starts it, and says whether it found anything to act on. */
function runEffect(state: State, frame: EffectFrame, table: RuleContext): boolean {
  const { dragon, index } = frame;
  if (frame.kind === 'wild-effect') {
    const effect = at(dragonOf(dragon).wild, index);
    table.emit({ type: 'wild-effect', slot: frame.slot, dragon, effect });
    return runWildEffect(state, frame.slot, dragon, effect, table);
  }
  const effect = at(dragonOf(dragon).domestic, index);
  table.emit({ type: 'domestic-effect', seat: frame.seat, dragon, effect });
  return runDomesticEffect(state, frame.seat, dragon, effect, table);
}

/** Every card has a wild effect, so a hatching ends in a `settle` that finds the next egg. */
function settle(state: State, table: RuleContext): void {
  emptySpoiledMixes(state, table);
  const next = nextToHatchWild(state);
  if (next) hatchWild(state, next.slot, table);
}
