'use client';

import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { SessionProvider, useSession } from '../account/session';
import { InboxProvider } from '../notifications/inbox';
import { NewsFlash } from '../notifications/news-flash';
import { PreferencesProvider, type Preferences } from './preferences';
import { guardAgainstSecondTaps } from './second-taps';
import { followUpgrades } from './upgrades';

const Gate = lazy(() => import('../account/gate'));

export function Providers(props: { preferences: Preferences; build: string; children: ReactNode }) {
  useEffect(() => guardAgainstSecondTaps(), []);
  return (
    <PreferencesProvider initial={props.preferences}>
      <SessionProvider>
        <InboxProvider>
          <IfAdmitted build={props.build}>{props.children}</IfAdmitted>
          <NewsFlash />
        </InboxProvider>
      </SessionProvider>
    </PreferencesProvider>
  );
}

function IfAdmitted({ build, children }: { build: string; children: ReactNode }) {
  const { user, inviteOnly } = useSession();
  const isAdmitted = Boolean(user) || !inviteOnly;
  const isKnown = user !== undefined;
  useEffect(
    () => (isKnown && isAdmitted ? followUpgrades(build) : undefined),
    [build, isKnown, isAdmitted],
  );
  if (isAdmitted) return children;
  return (
    <Suspense>
      <Gate />
    </Suspense>
  );
}
