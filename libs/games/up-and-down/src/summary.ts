import type { Summary } from '@turnstone/engine';
import type { View } from './view';

export function summary({ players }: View): Summary {
  const scores = players.map(({ handCount, stackCount }) => handCount + stackCount);
  return { stage: null, scores, unit: 'cards', best: 'lowest' };
}
