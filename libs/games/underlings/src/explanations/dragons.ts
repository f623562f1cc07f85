import { at, type Seat } from '@turnstone/engine';
import { dragonOf, type DragonId } from '../dragons';
import { eggAt } from '../hatching-ground';
import { playerAt } from '../players';
import { scoresOf } from '../scoring';
import type { Position } from '../state';
import type { Comparison, Line } from './comparison';
import type { Explanation } from './explanation';

/** Compares the dragons that an effect has a player take, or give up. */
export function explainDragons({
  before,
  seat,
  played,
  better,
}: Comparison): Explanation | undefined {
  const [dragon, other] = [dragonChosen(before, played), dragonChosen(before, better)];
  if (!dragon || !other || before.decision?.kind === 'reorder-deck') return undefined;
  if (!playerAt(before, seat).dragons.includes(dragon)) {
    return lesserDragon(before, seat, dragon, other);
  }
  const points = dragonOf(dragon).points - dragonOf(other).points;
  return points > 0 ? { code: 'gives-more', params: { dragon, other, points } } : undefined;
}

/** How `dragon` would add less to a player's score than `other`, if it would. */
export function lesserDragon(
  position: Position,
  seat: Seat,
  dragon: DragonId,
  other: DragonId,
): Explanation | undefined {
  const points = dragonOf(other).points - dragonOf(dragon).points;
  if (points > 0) return { code: 'smaller-dragon', params: { dragon, other, points } };
  const gap = totalWith(position, seat, other) - totalWith(position, seat, dragon);
  return gap > 0 ? { code: 'upsets-balance', params: { dragon, other, points: gap } } : undefined;
}

/** A player's score with one more dragon, once every incubating egg has hatched. */
function totalWith(position: Position, seat: Seat, gained: DragonId): number {
  const players = position.players.map((player, owner) => {
    const owned = [...player.dragons, ...player.incubator.map(({ dragon }) => dragon)];
    const dragons = owner === seat ? [...owned, gained] : owned.filter((one) => one !== gained);
    return { ...player, dragons };
  });
  return at(scoresOf({ ...position, players }), seat).total;
}

function dragonChosen(position: Position, { action }: Line): DragonId | undefined {
  if (action.type === 'choose-dragon') return action.dragon;
  const isGained = action.type === 'choose-egg' && position.decision?.kind !== 'release-egg';
  return isGained ? eggAt(position, action.slot).dragon : undefined;
}
