import { seededRandom, silentTable, type Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import { decide } from '../flow';
import type { View } from '../state';
import { imagine } from '../view';
import type { Comparison, Line } from './comparison';
import { explainDragons } from './dragons';
import { explainElements } from './elements';
import { explainFetching } from './fetching';
import type { Explanation } from './explanation';
import { explainHandlers } from './handlers';

/** Gives the most telling fact that holds. None depends on the deck or on a draw. */
export function explain(
  view: View,
  seat: Seat,
  played: Action,
  better: Action,
): Explanation | undefined {
  const comparison = {
    before: view,
    seat,
    played: lineOf(view, played),
    better: lineOf(view, better),
  };
  return explainWildHatching(comparison) ?? explainDecision(comparison);
}

function lineOf(view: View, action: Action): Line {
  const random = seededRandom(0);
  const after = imagine(view, random);
  decide(after, action, silentTable(random));
  return { action, after };
}

function explainDecision(comparison: Comparison): Explanation | undefined {
  const kind = comparison.before.decision?.kind;
  if (kind === 'draw' || kind === 'collect') return explainFetching(comparison);
  if (kind === 'move') return explainHandlers(comparison) ?? explainFetching(comparison);
  if (kind === 'place' || kind === 'place-more' || kind === 'remove-elements') {
    return explainElements(comparison);
  }
  return explainDragons(comparison);
}

function explainWildHatching({ before, played, better }: Comparison): Explanation | undefined {
  const [hatched, missed] = [played, better].map(({ after }) =>
    before.ground.find((card, slot) => card.kind === 'egg' && after.ground[slot]?.kind === 'wild'),
  );
  if (hatched === missed) return undefined;
  if (hatched?.kind === 'egg') return { code: 'hatches-wild', params: { dragon: hatched.dragon } };
  if (missed?.kind !== 'egg') return undefined;
  return { code: 'misses-wild-hatching', params: { dragon: missed.dragon } };
}
