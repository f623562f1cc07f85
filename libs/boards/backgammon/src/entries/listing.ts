import type { Listing } from '@turnstone/ui';
import about from '../messages/about.json' with { type: 'json' };

export const backgammon: Listing = {
  id: 'backgammon',
  about,
  minutes: { min: 5, max: 45 },
  cover: () => import('./cover'),
  kit: () => import('../index'),
  guides: { tutorial: () => import('./tutorial'), rules: () => import('./rules') },
};
