import type { Listing } from '@turnstone/ui';
import about from '../messages/about.json' with { type: 'json' };

export const hearts: Listing = {
  id: 'hearts',
  about,
  minutes: { min: 5, max: 40 },
  cover: () => import('./cover'),
  kit: () => import('../index'),
  guides: { tutorial: () => import('./tutorial'), rules: () => import('./rules') },
};
