import type { Summary } from '@turnstone/engine';
import { scoresOf } from './scoring';
import type { View } from './state';
import { tableSizeOf } from './table-size';

export function summaryOf(view: View): Summary {
  return {
    stage: { round: view.round, of: tableSizeOf(view).rounds },
    scores: scoresOf(view).map(({ total }) => total),
    unit: 'points',
    best: 'highest',
  };
}
