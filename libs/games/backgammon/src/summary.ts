import type { Summary } from '@turnstone/engine';
import type { View } from './view';

export function summary({ results, score, phase, options }: View): Summary {
  const round = results.length + (phase === 'over' ? 0 : 1);
  return {
    stage: { round, of: options.length === 1 ? 1 : null },
    scores: [...score],
    unit: 'points',
    best: 'highest',
  };
}
