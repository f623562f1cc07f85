import type { Summary } from '@turnstone/engine';
import type { View } from './view';

export function summary({ deal, options, totals }: View): Summary {
  const stage = { round: deal, of: options.target === 0 ? 1 : null };
  return { stage, scores: [...totals], unit: 'points', best: 'lowest' };
}
