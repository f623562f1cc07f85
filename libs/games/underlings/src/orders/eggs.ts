import { at, type Seat } from '@turnstone/engine';
import type { Color } from '../colors';
import { remainingRecipes } from '../mixing';
import type { Pile } from '../pile';
import { playerAt } from '../players';
import { isSpaceComplete, type Recipe } from '../recipes';
import type { Egg, Position } from '../state';
import type { NamedEgg, Placement } from './order';

/** The egg, if it still lies in its slot. */
export function findEgg({ ground }: Position, { slot, dragon }: NamedEgg): Egg | undefined {
  const card = ground[slot];
  return card?.kind === 'egg' && card.dragon === dragon ? card : undefined;
}

/** A copy of an egg, with the elements that these placements have for it. */
export function withPlacements(egg: Egg, placements: readonly Placement[]): Egg {
  const spaces = egg.spaces.map((space) => ({ ...space, elements: [...space.elements] }));
  for (const { dragon, space, color, as = color } of placements) {
    if (dragon === egg.dragon) at(spaces, space).elements.push({ color, as });
  }
  return { ...egg, spaces };
}

export interface Fit {
  space: number;
  recipe: Recipe;
}

/**
 * The ways in which a player can finish one of an egg's spaces from their store, with no jokers.
 * The shortest come first, so that no mix uses up what another space needs plain.
 */
export function fitsFor(position: Position, seat: Seat, egg: Egg): Fit[] {
  const { elements } = playerAt(position, seat);
  return egg.spaces
    .flatMap((target, space) =>
      remainingRecipes(position, target, seat).map((recipe) => ({ space, recipe })),
    )
    .filter(({ recipe }) => holds(elements, recipe))
    .sort((one, other) => one.recipe.length - other.recipe.length);
}

function holds(pile: Pile, recipe: Recipe): boolean {
  const left = { ...pile };
  return recipe.every((color) => left[color]-- > 0);
}

/** The colour of a space that a player can't finish from their store and the bag together. */
export function unobtainableColor(position: Position, seat: Seat, egg: Egg): Color | undefined {
  const { elements } = playerAt(position, seat);
  const isObtainable = (color: Color) => elements[color] + position.bag[color] > 0;
  return egg.spaces.find(
    (space) =>
      !isSpaceComplete(space) &&
      !remainingRecipes(position, space, seat).some((recipe) => recipe.every(isObtainable)),
  )?.color;
}
