import type { Viewer } from '@turnstone/engine';
import { EVERY_COLOR, hasColor, only, type ColorSet } from './colors';
import type { RuleContext } from './events';
import { eggsOf, removeElements, wildDragonWith } from './hatching-ground';
import { ownsEffect, playerAt } from './players';
import { isSpaceComplete, waysToFinish, type Recipe } from './recipes';
import type { Player, Position, Space, State } from './state';

/** The colours that anybody may mix: those of the common recipes. */
export function commonlyMixable(position: Position): ColorSet {
  const common = EVERY_COLOR & ~only('white');
  return wildDragonWith(position, 'ban-mixing-black') ? common & ~only('black') : common;
}

export function mixableBy(position: Position, player: Player): ColorSet {
  const common = commonlyMixable(position);
  return ownsEffect(player, 'mix-white') ? common | only('white') : common;
}

/**
 * What a space still needs: each set of elements with which the viewer could complete it. There is
 * none for a complete space, or for a mix that only somebody else may finish.
 */
export function remainingRecipes(
  position: Position,
  space: Space,
  viewer: Viewer,
): readonly Recipe[] {
  const mixable =
    viewer === 'spectator'
      ? commonlyMixable(position)
      : mixableBy(position, playerAt(position, viewer));
  return waysToFinish(space, mixable);
}

/** Empties every unfinished space whose mix no player may finish any more. */
export function emptySpoiledMixes(state: State, table: RuleContext): void {
  const mixable = state.players.reduce((set, player) => set | mixableBy(state, player), 0);
  for (const { slot, egg } of eggsOf(state)) {
    egg.spaces.forEach((space, index) => {
      if (space.elements.length === 0 || hasColor(mixable, space.color)) return;
      if (isSpaceComplete(space)) return;
      const colors = removeElements(space, space.elements, state.bag);
      table.emit({ type: 'mix-spoiled', slot, space: index, dragon: egg.dragon, colors });
    });
  }
}
