import { lazy } from 'react';

/** Only a site that is by invitation loads it. */
export const Gate = lazy(() => import('./gate'));
