import type { Seat } from '@turnstone/engine';
import { CATCH_UPS } from './catch-up';
import { COLORS, type Color } from './colors';
import { claimantOf } from './hatching-ground';
import { remainingRecipes } from './mixing';
import { placingTurnsLeft } from './phases/place';
import type { Pile } from './pile';
import { ownsEffect, playerAt } from './players';
import { isEggComplete, isSpaceComplete, type Recipe } from './recipes';
import { pointsOf } from './scoring';
import type { Egg, Player, Position } from './state';

/** How many more points bring a player a handler, if any number does. */
export function pointsToNextHandler(player: Player): number | undefined {
  const next = CATCH_UPS.slice(player.catchUps).find(
    ({ handlers }) => player.handlers.length < handlers,
  );
  return next && Math.max(0, next.points - pointsOf(player));
}

/**
 * The fewest elements that a player must still find to finish some eggs, each of which has first
 * call on what the one before it leaves. A mix that they may not finish is left out.
 */
export function shortfallOf(position: Position, seat: Seat, eggs: readonly Egg[]): Color[] {
  const player = playerAt(position, seat);
  const { elements } = player;
  const hasJokers = ownsEffect(player, 'black-and-white-jokers');
  let plan: Plan = {
    lacking: [],
    spare: hasJokers ? { ...elements, black: 0, white: 0 } : elements,
  };
  for (const { spaces } of eggs) {
    const ways = spaces.map((space) => remainingRecipes(position, space, seat));
    plan = cheapest(
      plan,
      ways.filter(({ length }) => length > 0),
    );
  }
  // Jokers stand in for the rarest colours, which come last.
  const lacking = COLORS.flatMap((color) => plan.lacking.filter((other) => other === color));
  return lacking.slice(
    0,
    Math.max(0, lacking.length - (hasJokers ? elements.black + elements.white : 0)),
  );
}

/**
 * Who has the elements and the placing turns to finish an egg: in this Place phase, or else in the
 * next. Of a claimed egg, only its claimant is asked.
 */
export function finishersOf(position: Position, slot: number): Seat[] {
  const egg = position.ground[slot];
  if (egg?.kind !== 'egg' || position.ending || isEggComplete(egg)) return [];
  const claimant = claimantOf(position, slot);
  return (claimant === undefined ? [...position.players.keys()] : [claimant]).filter((seat) =>
    canFinish(position, seat, egg, turnsFor(position, seat, slot)),
  );
}

/** Whether a player can finish an egg from their store in so many turns: a round's, unless given. */
export function canFinish(
  position: Position,
  seat: Seat,
  egg: Egg,
  turns = playerAt(position, seat).handlers.length,
): boolean {
  const open = egg.spaces.filter((space) => !isSpaceComplete(space));
  return (
    open.length <= turns &&
    open.every((space) => remainingRecipes(position, space, seat).length > 0) &&
    shortfallOf(position, seat, [egg]).length === 0
  );
}

/** A turn fills one space, and the turn under way counts if it can still serve this egg. */
function turnsFor(position: Position, seat: Seat, slot: number): number {
  const { phase, decision } = position;
  if (phase !== 'place') return playerAt(position, seat).handlers.length;
  const serves =
    decision?.kind === 'place' || (decision?.kind === 'place-more' && decision.slot === slot);
  return placingTurnsLeft(position, seat) + Number(serves && decision.seat === seat);
}

interface Plan {
  lacking: Color[];
  spare: Pile;
}

/** Tries every choice of one recipe for each space, but for those that can't beat `best`. */
function cheapest(plan: Plan, [recipes, ...later]: (readonly Recipe[])[], best?: Plan): Plan {
  if (best && costOf(plan) >= costOf(best)) return best;
  if (!recipes) return plan;
  for (const recipe of recipes) {
    const spare = { ...plan.spare };
    const lacking = [...plan.lacking, ...recipe.filter((color) => spare[color]-- <= 0)];
    best = cheapest({ lacking, spare }, later, best);
  }
  return best ?? plan;
}

/** Among equally many elements, the commoner colours are the easier to find. */
function costOf({ lacking }: Plan): number {
  return lacking.reduce((sum, color) => sum + 100 + COLORS.indexOf(color), 0);
}
