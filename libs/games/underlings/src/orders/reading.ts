import type { Proposal } from '@turnstone/engine';
import { isColor } from '../colors';
import { dragonOf, isDragonId } from '../dragons';
import { RING } from '../field';
import { isIndexOf } from '../refusals/proposal';
import type { View } from '../state';
import { DRAW_HABITS, type NamedEgg, type Order, type Placement } from './order';

/** More than a player can use up in a round, short of mixing white turn after turn. */
const MOST_PLACEMENTS = 24;

type Fields = Readonly<Record<string, unknown>>;

/** The order that a proposal spells, built anew so that nothing foreign is kept. */
export function readOrder(proposal: Proposal, view: View): Order | undefined {
  const { type, handler, index, round } = proposal;
  switch (type) {
    case 'draw': {
      const habit = DRAW_HABITS.find((known) => known === proposal.habit);
      return habit && { type, habit };
    }
    case 'stay':
    case 'fill':
    case 'claim': {
      const egg = readEgg(proposal, view);
      return egg && { type, ...egg };
    }
    case 'walk':
    case 'rest':
      return isWhole(handler) ? { type, handler } : undefined;
    case 'enter-ring':
      return isIndexOf(RING, index) ? { type, index } : undefined;
    case 'wait':
    case 'pass':
      return isWhole(round) ? { type, round } : undefined;
    case 'place': {
      const placements = readPlacements(proposal.placements, view);
      return placements && { type, placements };
    }
    case 'enter-tower':
    case 'keep':
      return { type };
    default:
      return undefined;
  }
}

function readEgg({ slot, dragon }: Fields, view: View): NamedEgg | undefined {
  return isIndexOf(view.ground, slot) && isDragonId(dragon) ? { slot, dragon } : undefined;
}

function readPlacements(list: unknown, view: View): Placement[] | undefined {
  if (!Array.isArray(list) || list.length === 0 || list.length > MOST_PLACEMENTS) return undefined;
  const placements = list.map((item) => (isFields(item) ? readPlacement(item, view) : undefined));
  return placements.every((placement) => placement !== undefined) ? placements : undefined;
}

function readPlacement(fields: Fields, view: View): Placement | undefined {
  const { space, color, as } = fields;
  const egg = readEgg(fields, view);
  if (!egg || !isIndexOf(dragonOf(egg.dragon).spaces, space) || !isColor(color)) return undefined;
  if (as === undefined) return { ...egg, space, color };
  return isColor(as) && as !== color ? { ...egg, space, color, as } : undefined;
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}
