import dynamic from 'next/dynamic';

/** Only an invite-only site loads it. */
export const InviteGate = dynamic(() => import('./invite-gate'));
