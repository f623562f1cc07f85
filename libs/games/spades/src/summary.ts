import { at, range, type Summary } from '@turnstone/engine';
import { limits } from './limits';
import { sideIndexOf } from './sides';
import type { View } from './view';

export function summary({ deal, options, totals }: View): Summary {
  return {
    stage: { round: deal, of: options.target === 0 ? 1 : null },
    scores: range(limits.seats).map((seat) => at(totals, sideIndexOf(seat))),
    unit: 'points',
    best: 'highest',
  };
}
