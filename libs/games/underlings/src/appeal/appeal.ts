import { at, type Seat } from '@turnstone/engine';
import type { Action, ActionOf } from '../actions';
import type { Color } from '../colors';
import { dragonOf } from '../dragons';
import { claimantOf, eggAt } from '../hatching-ground';
import { copyPile, sizeOf } from '../pile';
import { playerAt } from '../players';
import type { Place, Position } from '../state';
import { appealOfMove } from './moves';
import { EFFORT, planFor, planOf, type Plan } from './plans';

/** How readily a player spares a handler, by where it stands. */
const IDLENESS: Record<Place['at'], number> = {
  'break-room': 4,
  'ready-room': 3,
  incubator: 5,
  tower: 2,
  ring: 1,
  egg: 0,
};

/** A rule of thumb, on which doing nothing is worth 0. It sees no deck, so it can't cheat. */
export function appealOf(position: Position, seat: Seat): (action: Action) => number {
  const plan = planOf(position, seat);
  return (action) => rate(position, seat, plan, action);
}

function rate(position: Position, seat: Seat, plan: Plan, action: Action): number {
  switch (action.type) {
    case 'pass':
    case 'stop':
    case 'draw-random':
      return 0;
    case 'take':
      return appealOfTaking(plan, action.color);
    case 'enter-ring':
    case 'enter-tower':
    case 'claim':
    case 'stay':
    case 'rest':
      return appealOfMove(position, seat, plan, action);
    case 'place':
      return appealOfPlacing(position, seat, action);
    case 'remove':
      return appealOfRemoving(position, seat, action.slot);
    case 'choose-egg':
      return position.decision?.kind === 'release-egg'
        ? -1
        : dragonOf(eggAt(position, action.slot).dragon).points;
    case 'choose-handler':
      return IDLENESS[action.at];
    case 'choose-rival':
      return sizeOf(playerAt(position, action.seat).elements);
    case 'choose-dragon': {
      const { points } = dragonOf(action.dragon);
      return playerAt(position, seat).dragons.includes(action.dragon) ? -points : points;
    }
  }
}

/** A colour that the player's eggs lack, or else one that is rarer than a random draw. */
function appealOfTaking(plan: Plan, color: Color): number {
  const needed = plan.lacking.includes(color);
  return EFFORT[color] + (needed ? 5 : -1.25);
}

/** Only on the player's own eggs, and only if the egg is no harder to finish afterwards. */
function appealOfPlacing(position: Position, seat: Seat, action: ActionOf<'place'>): number {
  const { slot, space, color, as = color } = action;
  if (claimantOf(position, slot) !== seat) return -10;

  const { spaces } = eggAt(position, slot);
  const target = at(spaces, space);
  const fed = { color: target.color, elements: [...target.elements, { color, as }] };
  const stored = playerAt(position, seat).elements;
  const left = copyPile(stored);
  left[color]--;

  const before = planFor(position, seat, spaces, stored);
  const after = planFor(position, seat, spaces.with(space, fed), left);
  if (after.effort >= before.effort) return -1;

  // Turns are few, so a space that can be finished in this one comes first.
  const finishes = planFor(position, seat, [fed], left).lacking.length === 0;
  return (finishes ? 10 : 5) + 1 / (1 + after.effort);
}

function appealOfRemoving(position: Position, seat: Seat, slot: number): number {
  const claimant = claimantOf(position, slot);
  if (claimant === seat) return -1;
  if (claimant !== undefined) return 2;
  return position.decision?.kind === 'remove-elements' && position.decision.keep ? 1 : -1;
}
