import type { Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import type { Color } from '../colors';
import { dragonOf } from '../dragons';
import { claimantOf, eggAt } from '../hatching-ground';
import { sizeOf } from '../pile';
import { playerAt } from '../players';
import type { Place, Position } from '../state';
import { appealOfMove } from './moves';
import { appealOfPlacing } from './placing';
import { EFFORT, outlookOf, planOf, type Outlook, type Plan } from './plans';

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
  const outlook = outlookOf(position, seat);
  const plan = planOf(outlook);
  return (action) => rate(outlook, plan, action);
}

function rate(outlook: Outlook, plan: Plan, action: Action): number {
  const { position, seat } = outlook;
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
      return appealOfMove(outlook, plan, action);
    case 'place':
      return appealOfPlacing(outlook, plan, action);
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
  const needed = plan.lacking[color] > 0;
  return EFFORT[color] + (needed ? 5 : -1.25);
}

function appealOfRemoving(position: Position, seat: Seat, slot: number): number {
  const claimant = claimantOf(position, slot);
  if (claimant === seat) return -1;
  if (claimant !== undefined) return 2;
  return position.decision?.kind === 'remove-elements' && position.decision.keep ? 1 : -1;
}
