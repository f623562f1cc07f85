import type { Seat } from '@turnstone/engine';
import type { Color, ColorSet } from '../colors';
import { eggAt } from '../hatching-ground';
import { mixableBy } from '../mixing';
import { copyPile, type Pile } from '../pile';
import { playerAt } from '../players';
import { isSpaceComplete, waysToFinish, type Recipe } from '../recipes';
import type { Egg, Position, Space } from '../state';

/** Roughly how many draws it takes to come by an element, for a player who is after it. */
export const EFFORT: Record<Color, number> = {
  red: 1,
  yellow: 1,
  blue: 1,
  orange: 1.5,
  green: 1.5,
  purple: 1.5,
  black: 2.5,
  white: 3,
};

/** Using up a stored element takes no draw, but the shorter recipe is still the better one. */
const STORED_EFFORT = 0.1;

/** A space that only somebody else may finish, or that needs a colour that the bag lacks. */
const HOPELESS_EFFORT = 12;

/** The easiest way for a player to finish some spaces. */
export interface Plan {
  /** The elements that they would still have to find. */
  lacking: Color[];
  effort: number;
  /** How many placing turns it takes. */
  turns: number;
  /** What would be left of their stored elements. */
  spare: Pile;
}

export function eggsClaimedBy(position: Position, seat: Seat): Egg[] {
  return playerAt(position, seat).handlers.flatMap(({ place }) =>
    place.at === 'egg' ? [eggAt(position, place.slot)] : [],
  );
}

/** The plan for all the eggs that a player has claimed. */
export function planOf(position: Position, seat: Seat): Plan {
  const spaces = eggsClaimedBy(position, seat).flatMap((egg) => egg.spaces);
  return planFor(position, seat, spaces, playerAt(position, seat).elements);
}

/** Serves the spaces in order, each with the recipe that is easiest from what is left. */
export function planFor(position: Position, seat: Seat, spaces: Space[], stored: Pile): Plan {
  const mixable = mixableBy(position, playerAt(position, seat));
  let plan: Plan = { lacking: [], effort: 0, turns: 0, spare: stored };
  for (const space of spaces) {
    if (!isSpaceComplete(space)) plan = extend(plan, space, mixable, position.bag);
  }
  return plan;
}

function extend(plan: Plan, space: Space, mixable: ColorSet, bag: Pile): Plan {
  const plans = waysToFinish(space, mixable).map((recipe) => follow(plan, recipe, bag));
  const hopeless = { ...plan, effort: plan.effort + HOPELESS_EFFORT };
  return plans.reduce((best, next) => (next.effort <= best.effort ? next : best), hopeless);
}

function follow(plan: Plan, recipe: Recipe, bag: Pile): Plan {
  const spare = copyPile(plan.spare);
  const lacking = [...plan.lacking];
  let { effort } = plan;
  for (const color of recipe) {
    if (spare[color] > 0) {
      spare[color]--;
      effort += STORED_EFFORT;
    } else {
      lacking.push(color);
      effort += bag[color] > 0 ? EFFORT[color] : HOPELESS_EFFORT;
    }
  }
  return { lacking, effort, turns: plan.turns + 1, spare };
}
