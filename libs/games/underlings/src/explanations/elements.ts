import type { Seat } from '@turnstone/engine';
import { outlookOf, planFor } from '../appeal/plans';
import { claimantOf, eggAt, eggsOf } from '../hatching-ground';
import { placingTurnsLeft } from '../phases/place';
import { rivalsOf } from '../players';
import { canFinish } from '../prospects';
import type { Position } from '../state';
import { greaterShortage, type Comparison, type Line } from './comparison';
import type { Explanation } from './explanation';

/** Compares two ways to put an element on an egg, to take one off, or to do neither. */
export function explainElements(comparison: Comparison): Explanation | undefined {
  return (
    delayedEgg(comparison) ??
    favourToRival(comparison) ??
    sparedRival(comparison) ??
    greaterShortage(comparison) ??
    misplacement(comparison)
  );
}

function delayedEgg({ before, seat, played, better }: Comparison): Explanation | undefined {
  if (before.decision?.kind === 'remove-elements') return undefined;
  const delayed = eggsOf(before).find(
    ({ slot }) =>
      claimantOf(before, slot) === seat &&
      isWithinRound(better.after, seat, slot) &&
      !isWithinRound(played.after, seat, slot),
  );
  return delayed && { code: 'delays-egg', params: { dragon: delayed.egg.dragon } };
}

function isWithinRound(position: Position, seat: Seat, slot: number): boolean {
  const { decision } = position;
  const egg = eggAt(position, slot);
  const goesOn = decision?.kind === 'place-more' && decision.slot === slot;
  const turns = placingTurnsLeft(position, seat) + (goesOn ? 1 : 0);
  return canFinish(position, seat, egg, turns);
}

function favourToRival({ before, seat, played }: Comparison): Explanation | undefined {
  const { action, after } = played;
  if (action.type !== 'place' || after.ground[action.slot]?.kind !== 'egg') return undefined;
  const { slot } = action;
  const { dragon } = eggAt(before, slot);
  const claimant = claimantOf(before, slot);
  if (claimant === seat) return undefined;
  if (claimant !== undefined) {
    const helps = effortChange(before, played, claimant, slot) < 0;
    return helps ? { code: 'helps-rival', params: { dragon, seat: claimant } } : undefined;
  }
  const rival = rivalsOf(before, seat).find(
    (other) =>
      canFinish(after, other, eggAt(after, slot)) && !canFinish(before, other, eggAt(before, slot)),
  );
  return rival === undefined
    ? undefined
    : { code: 'lets-rival-finish', params: { dragon, seat: rival } };
}

function sparedRival({ before, seat, better }: Comparison): Explanation | undefined {
  if (!('space' in better.action)) return undefined;
  const { slot } = better.action;
  const claimant = claimantOf(before, slot);
  if (claimant === undefined || claimant === seat) return undefined;
  const params = { dragon: eggAt(before, slot).dragon, seat: claimant };
  return effortChange(before, better, claimant, slot) > 0
    ? { code: 'spares-rival', params }
    : undefined;
}

/** How much more work an action leaves a player on their egg. */
function effortChange(before: Position, { after }: Line, seat: Seat, slot: number): number {
  const effortIn = (position: Position) => {
    const outlook = outlookOf(position, seat);
    return planFor(outlook, eggAt(position, slot).spaces, outlook.player.elements).effort;
  };
  return effortIn(after) - effortIn(before);
}

function misplacement({ before, seat, played, better }: Comparison): Explanation | undefined {
  const [spent, missed] = [played, better].map(({ action }) =>
    action.type === 'place' ? { ...action, dragon: eggAt(before, action.slot).dragon } : undefined,
  );
  if (spent && claimantOf(before, spent.slot) !== seat) {
    return { code: 'gives-element-away', params: { dragon: spent.dragon, color: spent.color } };
  }
  const isSameUse = spent?.slot === missed?.slot && spent?.color === missed?.color;
  if (isSameUse) return undefined;
  if (missed)
    return { code: 'misses-placing', params: { dragon: missed.dragon, color: missed.color } };
  return spent && { code: 'spends-too-soon', params: { color: spent.color } };
}
