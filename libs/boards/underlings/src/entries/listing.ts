import type { Listing } from '@turnstone/ui';
import about from '../messages/about.json' with { type: 'json' };

export const underlings: Listing = {
  id: 'underlings',
  about,
  minutes: { min: 20, max: 60 },
  cover: () => import('./cover'),
  kit: () => import('../index'),
  guides: {
    tutorial: () => import('./tutorial'),
    rules: () => import('./rules'),
    gallery: () => import('./gallery'),
  },
};
