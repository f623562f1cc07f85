import type { Listing } from '@turnstone/ui';
import about from '../messages/about.json' with { type: 'json' };

/** The site finds this file by its path. Every page loads it, so the large parts are lazy. */
export const listing: Listing = {
  id: 'backgammon',
  about,
  minutes: { min: 2, max: 5 },
  cover: () => import('./cover'),
  kit: () => import('../index'),
  guides: {},
};
