import { lazy } from 'react';

/** Only an invite-only site loads it. */
export const InviteGate = lazy(() => import('./invite-gate'));
