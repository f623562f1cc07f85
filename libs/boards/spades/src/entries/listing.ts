import type { Listing } from '@turnstone/ui';
import about from '../messages/about.json' with { type: 'json' };

export const spades: Listing = {
  id: 'spades',
  about,
  minutes: { min: 5, max: 40 },
  cover: () => import('./cover'),
  kit: () => import('../index'),
  guides: { tutorial: () => import('./tutorial'), rules: () => import('./rules') },
};
