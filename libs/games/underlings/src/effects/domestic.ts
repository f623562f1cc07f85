import { range, type Seat } from '@turnstone/engine';
import { drawFromBag } from '../bag';
import { choiceFor } from '../choices';
import type { EffectDecision } from '../decision';
import type { DragonId } from '../dragons';
import type { RuleContext } from '../events';
import { gainHandler } from '../handlers';
import { playerAt } from '../players';
import type { State } from '../state';
import { peekAtDeck } from './deck-choices';
import type { DomesticEffect } from './effect';

/** Starts what `dragon` does for its owner, and says whether it found anything to act on. */
export function runDomesticEffect(
  state: State,
  seat: Seat,
  dragon: DragonId,
  effect: DomesticEffect,
  table: RuleContext,
): boolean {
  const source = { at: 'dragon', dragon } as const;
  switch (effect.kind) {
    case 'gain-handlers':
      return range(effect.count)
        .map(() => gainHandler(state, seat, 'effect', table))
        .includes(true);
    case 'collect-one':
      return ask(state, { kind: 'collect', seat, dragon, colors: [...effect.colors] });
    case 'collect-each':
      return effect.colors
        .map((color) => drawFromBag(state, seat, [color], source, table))
        .includes(true);
    case 'draw-one':
      return drawFromBag(state, seat, effect.colors, source, table);
    case 'take-from-eggs':
    case 'destroy-from-eggs':
      return ask(state, {
        kind: 'remove-elements',
        seat,
        dragon,
        colors: [...effect.colors],
        left: effect.upTo,
        slot: null,
        keep: effect.kind === 'take-from-eggs',
      });
    case 'adopt-egg':
    case 'release-egg':
    case 'steal-elements':
    case 'steal-dragon':
      return ask(state, { ...effect, seat, dragon });
    case 'replace-handler':
      return ask(state, { kind: 'seize-egg', seat, dragon });
    case 'reorder-deck': {
      const count = peekAtDeck(state, seat, effect.count, table);
      return ask(state, { kind: 'reorder-deck', seat, dragon, count, depth: 0 });
    }
    case 'choose-next-draws':
    case 'skip-incubation':
      playerAt(state, seat).boons.push(dragon);
      return true;
    case 'income':
    case 'mix-white':
    case 'black-and-white-jokers':
    case 'share-field-space':
      // Lasting: the rules that these change look at the player's dragons.
      return true;
  }
}

/** Puts a decision to its player, unless there is nothing to choose from. */
function ask(state: State, decision: EffectDecision): boolean {
  if (choiceFor(decision).options(state, decision).length === 0) return false;
  state.decision = decision;
  return true;
}
