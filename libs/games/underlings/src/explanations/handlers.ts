import { outlookOf, planFor, planOf } from '../appeal/plans';
import { dragonOf, handlersFrom } from '../dragons';
import { eggAt } from '../hatching-ground';
import { sizeOf } from '../pile';
import { playerAt, rivalsOf } from '../players';
import { canFinish } from '../prospects';
import type { Egg } from '../state';
import { roundsLeft, tableSizeOf } from '../table-size';
import { lacksOf, type Comparison, type Line } from './comparison';
import { lesserDragon } from './dragons';
import type { Explanation } from './explanation';

/** Compares two moves of which at least one claims an egg, or leaves one. */
export function explainHandlers(comparison: Comparison): Explanation | undefined {
  const { before, seat, played, better } = comparison;
  const left = ({ action }: Line) =>
    action.type === 'rest' && action.at === 'egg' ? eggAt(before, action.slot).dragon : undefined;
  const abandoned = left(played);
  if (abandoned) return { code: 'abandons-egg', params: { dragon: abandoned } };
  const burden = lacksOf(before, seat).find(({ dragon }) => dragon === left(better));
  if (burden && sizeOf(burden.lacking) > 0) {
    return {
      code: 'clings-to-egg',
      params: { dragon: burden.dragon, count: sizeOf(burden.lacking) },
    };
  }

  const [claimed, missed] = [played, better].map(({ action }) =>
    action.type === 'claim' ? eggAt(before, action.slot) : undefined,
  );
  if (missed) return explainMissedEgg(comparison, missed, claimed);
  const count = claimed && lackFor(comparison, claimed);
  return claimed && count
    ? { code: 'overreaches', params: { dragon: claimed.dragon, count } }
    : undefined;
}

function explainMissedEgg(
  comparison: Comparison,
  missed: Egg,
  claimed: Egg | undefined,
): Explanation {
  const { before, seat } = comparison;
  const { dragon } = missed;
  const hasRoom = playerAt(before, seat).handlers.length < tableSizeOf(before).maxHandlers;
  const bringsMore = handlersFrom(dragon) > (claimed ? handlersFrom(claimed.dragon) : 0);
  // It hatches a round after it is full, and its handler needs another to be of use.
  if (bringsMore && hasRoom && roundsLeft(before) > 2)
    return { code: 'misses-handler', params: { dragon } };

  const contrast =
    claimed &&
    (slowerEgg(comparison, claimed, missed) ?? lesserDragon(before, seat, claimed.dragon, dragon));
  if (contrast) return contrast;
  const rival = rivalsOf(before, seat).find(
    (other) =>
      playerAt(before, other).handlers.some(
        ({ place, mayMove }) => mayMove && place.at === 'ready-room',
      ) && canFinish(before, other, missed),
  );
  return rival === undefined
    ? { code: 'leaves-egg', params: { dragon, points: dragonOf(dragon).points } }
    : { code: 'leaves-egg-to-rival', params: { dragon, seat: rival } };
}

function slowerEgg(comparison: Comparison, claimed: Egg, missed: Egg): Explanation | undefined {
  const [count, fewer] = [lackFor(comparison, claimed), lackFor(comparison, missed)];
  if (count <= fewer) return undefined;
  return {
    code: 'slower-egg',
    params: { dragon: claimed.dragon, count, other: missed.dragon, fewer },
  };
}

/** How many elements a player lacks for one more egg, after serving those that they have. */
function lackFor({ before, seat }: Comparison, egg: Egg): number {
  const outlook = outlookOf(before, seat);
  return sizeOf(planFor(outlook, egg.spaces, planOf(outlook).spare).lacking);
}
