import { at, type Seat } from '@turnstone/engine';
import type { Color } from '../colors';
import { remainingRecipes } from '../mixing';
import type { Pile } from '../pile';
import { playerAt } from '../players';
import { isSpaceComplete, type Recipe } from '../recipes';
import type { Egg, Position, Space } from '../state';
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

/** What is left of a pile once a recipe is taken from it. Nothing if it falls short. */
export function afterPaying(pile: Pile, recipe: Recipe): Pile | undefined {
  const left = { ...pile };
  return recipe.every((color) => left[color]-- > 0) ? left : undefined;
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
    .filter(({ recipe }) => afterPaying(elements, recipe))
    .sort((one, other) => one.recipe.length - other.recipe.length);
}

/** Whether a player has the elements, jokers aside, and the turns to finish an egg in one round. */
export function canFinish(position: Position, seat: Seat, egg: Egg): boolean {
  const { elements, handlers } = playerAt(position, seat);
  const open = egg.spaces.filter((space) => !isSpaceComplete(space));
  const canPay = ([space, ...rest]: Space[], pile: Pile): boolean =>
    !space ||
    remainingRecipes(position, space, seat).some((recipe) => {
      const left = afterPaying(pile, recipe);
      return left !== undefined && canPay(rest, left);
    });
  return open.length <= handlers.length && canPay(open, elements);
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
