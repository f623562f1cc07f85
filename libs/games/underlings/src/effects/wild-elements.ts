import { hasColor, type Color } from '../colors';
import type { RuleContext } from '../events';
import { adjacentEggs, claimOn, eggsOf, removeElements, type EggInSlot } from '../hatching-ground';
import { commonlyMixable } from '../mixing';
import { pour, sizeOf } from '../pile';
import { playerAt, turnOrder } from '../players';
import { acceptedBy } from '../recipes';
import type { Egg, PlacedElement, State } from '../state';
import type { EffectOf } from './effect';

export function addToAdjacent(
  state: State,
  slot: number,
  colors: readonly Color[],
  table: RuleContext,
): boolean {
  return adjacentEggs(state, slot)
    .flatMap((target) => colors.map((color) => add(state, target, color, 'first', table)))
    .includes(true);
}

export function flood(state: State, colors: readonly Color[], table: RuleContext): boolean {
  return eggsOf(state)
    .flatMap((target) => colors.map((color) => add(state, target, color, 'every', table)))
    .includes(true);
}

export function destroy(
  state: State,
  origin: number,
  effect: EffectOf<'destroy'>,
  table: RuleContext,
): boolean {
  let destroyed = false;
  for (const { slot, egg } of eggsNamed(state, origin, effect.eggs)) {
    const doomed = doomedOn(egg, effect);
    for (const [index, space] of egg.spaces.entries()) {
      const leaving = space.elements.filter((element) => doomed.includes(element));
      if (leaving.length === 0) continue;
      const colors = removeElements(space, leaving, state.bag);
      table.emit({ type: 'elements-destroyed', slot, space: index, dragon: egg.dragon, colors });
      destroyed = true;
    }
  }
  return destroyed;
}

export function destroyStoredElements(state: State, table: RuleContext): boolean {
  const victims = turnOrder(state).filter((seat) => sizeOf(playerAt(state, seat).elements) > 0);
  for (const seat of victims) {
    const elements = pour(playerAt(state, seat).elements, state.bag);
    table.emit({ type: 'stored-elements-destroyed', seat, elements });
  }
  return victims.length > 0;
}

/** Puts one element on spaces that accept it by the common recipes, while the bag lasts. */
function add(
  state: State,
  { slot, egg }: EggInSlot,
  color: Color,
  which: 'first' | 'every',
  table: RuleContext,
): boolean {
  const mixable = commonlyMixable(state);
  const open = egg.spaces.filter((space) => hasColor(acceptedBy(space, mixable), color));
  const filled = open.slice(0, Math.min(state.bag[color], which === 'first' ? 1 : open.length));
  for (const target of filled) {
    state.bag[color]--;
    target.elements.push({ color, as: color });
    const space = egg.spaces.indexOf(target);
    table.emit({ type: 'element-added', slot, space, dragon: egg.dragon, color });
  }
  return filled.length > 0;
}

function eggsNamed(state: State, origin: number, eggs: EffectOf<'destroy'>['eggs']): EggInSlot[] {
  const isClaimed = ({ slot }: EggInSlot) => claimOn(state, slot) !== undefined;
  switch (eggs) {
    case 'adjacent':
      return adjacentEggs(state, origin);
    case 'adjacent-claimed':
      return adjacentEggs(state, origin).filter(isClaimed);
    case 'claimed':
      return eggsOf(state).filter(isClaimed);
    case 'everywhere':
      return eggsOf(state);
  }
}

function doomedOn(egg: Egg, { colors, amount }: EffectOf<'destroy'>): PlacedElement[] {
  const elements = egg.spaces.flatMap((space) => space.elements);
  return colors.flatMap((color) => {
    const matching = elements.filter((element) => element.color === color);
    return amount === 'all' ? matching : matching.slice(0, 1);
  });
}
