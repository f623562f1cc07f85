import type { Seat } from '@turnstone/engine';
import { COLORS, type Color, type ColorSet } from '../colors';
import { eggAt } from '../hatching-ground';
import { mixableBy } from '../mixing';
import { addTo, copyPile, countIn, emptyPile, type Pile } from '../pile';
import { playerAt } from '../players';
import { isSpaceComplete, waysToFinish, type Recipe } from '../recipes';
import type { Egg, Player, Position, Space } from '../state';

/** Roughly how many draws it takes to come by an element, for a player who is after it. */
export const EFFORT: Pile = {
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
  lacking: Pile;
  effort: number;
  /** How many placing turns it takes. */
  turns: number;
  /** What would be left of their stored elements. */
  spare: Pile;
}

/** What one player has to work with. A search asks for a great many plans, and they share this. */
export interface Outlook {
  position: Position;
  seat: Seat;
  player: Player;
  mixable: ColorSet;
  /** The slots of the eggs that they have claimed. */
  claimed: number[];
  /** The slots of the eggs that their rivals have. */
  rivalled: number[];
}

export function outlookOf(position: Position, seat: Seat): Outlook {
  const player = playerAt(position, seat);
  const claimed: number[] = [];
  const rivalled: number[] = [];
  for (const owner of position.players) {
    const slots = owner === player ? claimed : rivalled;
    for (const { place } of owner.handlers) if (place.at === 'egg') slots.push(place.slot);
  }
  return { position, seat, player, mixable: mixableBy(position, player), claimed, rivalled };
}

/** The plan for all the eggs that a player has claimed. */
export function planOf(outlook: Outlook): Plan {
  const plan = emptyPlan(outlook.player.elements);
  for (const slot of outlook.claimed) extend(plan, eggAt(outlook.position, slot).spaces, outlook);
  return plan;
}

export function planFor(outlook: Outlook, spaces: Space[], stored: Pile): Plan {
  const plan = emptyPlan(stored);
  extend(plan, spaces, outlook);
  return plan;
}

function emptyPlan(stored: Pile): Plan {
  return { lacking: emptyPile(), effort: 0, turns: 0, spare: copyPile(stored) };
}

/** Serves the spaces in order, each with the recipe that is easiest from what is left. */
function extend(plan: Plan, spaces: Space[], { mixable, position }: Outlook): void {
  for (const space of spaces) {
    if (isSpaceComplete(space)) continue;
    let easiest: Recipe | undefined;
    let least = Infinity;
    for (const recipe of waysToFinish(space, mixable)) {
      const effort = effortOf(recipe, plan.spare, position.bag, least);
      if (effort >= least) continue;
      easiest = recipe;
      least = effort;
    }
    plan.effort += Math.min(least, HOPELESS_EFFORT);
    if (easiest) follow(plan, easiest);
  }
}

/** Gives up counting at `limit`, as most of the ten ways to mix black are soon out of the running. */
function effortOf(recipe: Recipe, spare: Pile, bag: Pile, limit: number): number {
  let effort = 0;
  for (let index = 0; index < recipe.length && effort < limit; index++) {
    const color = recipe[index] as Color;
    let needed = 1;
    for (let earlier = 0; earlier < index; earlier++) if (recipe[earlier] === color) needed++;
    if (countIn(spare, color) >= needed) effort += STORED_EFFORT;
    else effort += countIn(bag, color) > 0 ? countIn(EFFORT, color) : HOPELESS_EFFORT;
  }
  return effort;
}

function follow(plan: Plan, recipe: Recipe): void {
  plan.turns++;
  for (const color of recipe) {
    if (countIn(plan.spare, color) > 0) addTo(plan.spare, color, -1);
    else addTo(plan.lacking, color, 1);
  }
}

/**
 * Whether an egg needs more of a colour than may come the player's way. What lies on other eggs
 * returns to the bag in time, but what rivals have stored may never.
 */
export function isOutOfReach({ position }: Outlook, egg: Egg, { lacking, effort }: Plan): boolean {
  if (effort < HOPELESS_EFFORT) return false;

  const supply = copyPile(position.bag);
  for (const card of position.ground) {
    if (card.kind !== 'egg' || card === egg) continue;
    for (const { elements } of card.spaces) for (const { color } of elements) supply[color]++;
  }
  return COLORS.some((color) => lacking[color] > supply[color]);
}
