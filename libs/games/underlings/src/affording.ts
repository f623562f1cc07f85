import type { Seat } from '@turnstone/engine';
import { remainingRecipes } from './mixing';
import type { Pile } from './pile';
import { playerAt } from './players';
import { isSpaceComplete, type Recipe } from './recipes';
import type { Egg, Position, Space } from './state';

/** What is left of a pile once a recipe is taken from it. Nothing if it falls short. */
export function afterPaying(pile: Pile, recipe: Recipe): Pile | undefined {
  const left = { ...pile };
  return recipe.every((color) => left[color]-- > 0) ? left : undefined;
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
