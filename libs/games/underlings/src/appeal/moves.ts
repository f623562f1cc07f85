import { at } from '@turnstone/engine';
import type { Color } from '../colors';
import { dragonOf, handlersFrom, type DragonId } from '../dragons';
import { RING, TOWER_COLOR, clockwiseFrom, colorAt } from '../field';
import { eggAt } from '../hatching-ground';
import type { Move } from '../phases/move';
import { countIn } from '../pile';
import { roundsLeft, tableSizeOf } from '../table-size';
import { EFFORT, isOutOfReach, planFor, type Outlook, type Plan } from './plans';

/** A player takes on another egg only if that leaves at most this many rounds of work. */
const BACKLOG_ROUNDS = 1;

/** Eggs first, then the Field for what they lack. A handler with no errand waits for one. */
export function appealOfMove(outlook: Outlook, plan: Plan, move: Move): number {
  switch (move.type) {
    case 'claim':
      return appealOfClaim(outlook, plan, move.slot);
    case 'enter-tower':
      return needFor(outlook, plan, TOWER_COLOR) - 0.5;
    case 'enter-ring': {
      const color = at(RING, move.index);
      const now = needFor(outlook, plan, color);
      if (now === 0) return countIn(EFFORT, color) / 4 - 1;
      return now + needFor(outlook, plan, at(RING, clockwiseFrom(move.index))) / 4;
    }
    case 'stay':
      if (move.at !== 'ring') return 0;
      return needFor(outlook, plan, at(RING, clockwiseFrom(move.index))) > 0 ? 5 : -1;
    case 'rest':
      return move.at === 'egg' ? appealOfGivingUp(outlook, plan, move.slot) : 0;
  }
}

function appealOfClaim(outlook: Outlook, begun: Plan, slot: number): number {
  const { position, claimed } = outlook;
  const egg = eggAt(position, slot);
  const plan = planFor(outlook, egg.spaces, begun.spare);
  const rounds = roundsFor(outlook, begun, plan);
  const worth = worthOfDragon(outlook, egg.dragon) / (rounds + 1);

  const left = roundsLeft(position);
  const tooMuch = claimed.length > 0 && rounds > Math.min(BACKLOG_ROUNDS, left);
  if (tooMuch || isOutOfReach(outlook, egg, plan)) return -1 / (1 + worth);
  return rounds > left ? 1 / rounds : 10 + worth;
}

/** A new handler is worth about a point in each round that is left. */
function worthOfDragon({ position, player }: Outlook, dragon: DragonId): number {
  const room = tableSizeOf(position).maxHandlers - player.handlers.length;
  return dragonOf(dragon).points + roundsLeft(position) * Math.min(room, handlersFrom(dragon));
}

/** An egg that can't be finished ties a handler down, and keeps its player from claiming others. */
function appealOfGivingUp(outlook: Outlook, plan: Plan, slot: number): number {
  const { position, player } = outlook;
  if (plan.turns === 0 || roundsLeft(position) === 0) return -10;
  const egg = eggAt(position, slot);
  return isOutOfReach(outlook, egg, planFor(outlook, egg.spaces, player.elements)) ? 6 : -10;
}

/** How many rounds after this one it takes to draw and place all that two plans need. */
function roundsFor({ player }: Outlook, one: Plan, other: Plan): number {
  const handlers = player.handlers.length;
  return Math.max((one.effort + other.effort) / handlers, (one.turns + other.turns) / handlers - 1);
}

/** What fetching a colour is worth: nothing if other handlers are already after all that lacks. */
function needFor({ position, player }: Outlook, plan: Plan, color: Color): number {
  let lacking = countIn(plan.lacking, color);
  if (lacking === 0 || countIn(position.bag, color) === 0) return 0;
  // What is fetched arrives with the next round's draws.
  if (roundsLeft(position) === 0) return 0;
  for (const { place, mayMove } of player.handlers) {
    if (!mayMove && colorAt(place) === color) lacking--;
  }
  return lacking > 0 ? countIn(EFFORT, color) : 0;
}
