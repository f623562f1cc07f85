import { at, type Seat } from '@turnstone/engine';
import type { Color } from '../colors';
import { dragonOf } from '../dragons';
import { RING, TOWER_COLOR, clockwiseFrom, colorAt } from '../field';
import { eggAt } from '../hatching-ground';
import type { Move } from '../phases/move';
import { playerAt } from '../players';
import type { Position } from '../state';
import { tableSizeOf } from '../table-size';
import { EFFORT, eggsClaimedBy, planFor, type Plan } from './plans';

/** A player takes on another egg only if that leaves at most this many rounds of work. */
const BACKLOG_ROUNDS = 2;

/** Eggs first, then the Field for what they lack. A handler with no errand waits for one. */
export function appealOfMove(position: Position, seat: Seat, plan: Plan, move: Move): number {
  const need = (color: Color) => needFor(position, seat, plan, color);
  switch (move.type) {
    case 'claim':
      return appealOfClaim(position, seat, plan, move.slot);
    case 'enter-tower':
      return need(TOWER_COLOR) - 0.5;
    case 'enter-ring': {
      const now = need(at(RING, move.index));
      const next = need(at(RING, clockwiseFrom(move.index)));
      return now > 0 ? now + next / 4 : -1;
    }
    case 'stay':
      if (move.at !== 'ring') return 0;
      return need(at(RING, clockwiseFrom(move.index))) > 0 ? 5 : -1;
    case 'rest':
      return move.at === 'ring' ? 0 : -10;
  }
}

function appealOfClaim(position: Position, seat: Seat, begun: Plan, slot: number): number {
  const { dragon, spaces } = eggAt(position, slot);
  const plan = planFor(position, seat, spaces, begun.spare);
  const rounds = roundsFor(position, seat, [begun, plan]);

  const hasEgg = eggsClaimedBy(position, seat).length > 0;
  if (hasEgg && rounds > Math.min(BACKLOG_ROUNDS, roundsLeft(position))) return -1;
  if (rounds > roundsLeft(position)) return 1 / rounds;
  return 10 + dragonOf(dragon).points / (rounds + 1);
}

/** How many rounds after this one it takes to draw and place all that some plans need. */
function roundsFor(position: Position, seat: Seat, plans: Plan[]): number {
  const handlers = playerAt(position, seat).handlers.length;
  const effort = plans.reduce((sum, plan) => sum + plan.effort, 0);
  const turns = plans.reduce((sum, plan) => sum + plan.turns, 0);
  return Math.max(effort / handlers, turns / handlers - 1);
}

function roundsLeft(position: Position): number {
  return tableSizeOf(position).rounds - position.round;
}

/** What fetching a colour is worth: nothing if other handlers are already after all that lacks. */
function needFor(position: Position, seat: Seat, plan: Plan, color: Color): number {
  const lacking = plan.lacking.filter((other) => other === color);
  const fetching = playerAt(position, seat).handlers.filter(
    ({ place, mayMove }) => !mayMove && colorAt(place) === color,
  );
  return lacking.length > fetching.length && position.bag[color] > 0 ? EFFORT[color] : 0;
}
