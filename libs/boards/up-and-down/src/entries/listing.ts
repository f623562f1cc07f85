import type { Listing } from '@turnstone/ui';
import about from '../messages/about.json' with { type: 'json' };

export const upAndDown: Listing = {
  id: 'up-and-down',
  about,
  minutes: { min: 5, max: 10 },
  cover: () => import('./cover'),
  kit: () => import('../index'),
  guides: { rules: () => import('./rules') },
};
