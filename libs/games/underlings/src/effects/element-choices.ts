import { at } from '@turnstone/engine';
import type { ActionOf } from '../actions';
import { drawFromBag } from '../bag';
import type { ChoiceOf, DecisionOf } from '../decision';
import { hatchWildIfDue } from '../hatching';
import { eggAt, eggsOf, removeElements } from '../hatching-ground';
import { emptySpoiledMixes } from '../mixing';
import { pour, sizeOf } from '../pile';
import { playerAt, rivalsOf } from '../players';
import type { State } from '../state';

export const collect: ChoiceOf<'collect', 'take'> = {
  options: (state, { colors }) =>
    colors.filter((color) => state.bag[color] > 0).map((color) => ({ type: 'take', color })),

  perform(state, { seat, dragon }, { color }, table) {
    drawFromBag(state, seat, [color], { at: 'dragon', dragon }, table);
  },
};

export const removeFromEgg: ChoiceOf<'remove-elements', 'remove' | 'stop'> = {
  options(state, decision) {
    const removals = removalsFor(state, decision);
    return removals.length > 0 ? [...removals, { type: 'stop' }] : [];
  },

  perform(state, decision, action, table) {
    const { seat, keep } = decision;
    if (action.type === 'stop') {
      table.emit({ type: 'stopped', seat });
      return;
    }

    const { slot, space, color } = action;
    const { dragon, spaces } = eggAt(state, slot);
    const source = at(spaces, space);
    const first = source.elements.filter((element) => element.color === color).slice(0, 1);
    removeElements(source, first, keep ? playerAt(state, seat).elements : state.bag);
    table.emit({ type: 'element-removed', seat, slot, space, dragon, color, kept: keep });

    // A removal can spoil a mix or complete the egg, and neither waits for the next removal.
    emptySpoiledMixes(state, table);
    if (hatchWildIfDue(state, slot, table)) return;
    const next = { ...decision, slot, left: decision.left - 1 };
    if (next.left > 0 && removalsFor(state, next).length > 0) state.decision = next;
  },
};

export const stealElements: ChoiceOf<'steal-elements', 'choose-rival'> = {
  options: (state, { seat }) =>
    rivalsOf(state, seat)
      .filter((rival) => sizeOf(playerAt(state, rival).elements) > 0)
      .map((rival) => ({ type: 'choose-rival', seat: rival })),

  perform(state, { seat }, { seat: rival }, table) {
    const elements = pour(playerAt(state, rival).elements, playerAt(state, seat).elements);
    table.emit({ type: 'elements-stolen', seat, rival, elements });
  },
};

function removalsFor(state: State, decision: DecisionOf<'remove-elements'>): ActionOf<'remove'>[] {
  return eggsOf(state)
    .filter(({ slot }) => decision.slot === null || decision.slot === slot)
    .flatMap(({ slot, egg }) =>
      egg.spaces.flatMap(({ elements }, space) =>
        decision.colors
          .filter((color) => elements.some((element) => element.color === color))
          .map((color) => ({ type: 'remove', slot, space, color }) as const),
      ),
    );
}
