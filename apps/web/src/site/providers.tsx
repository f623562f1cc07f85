'use client';

import { lazy, Suspense, type ReactNode } from 'react';
import { SessionProvider, useSession } from '../account/session';
import { InboxProvider } from '../notifications/inbox';
import { PreferencesProvider, type Preferences } from './preferences';

const Gate = lazy(() => import('../account/gate'));

export function Providers(props: { preferences: Preferences; children: ReactNode }) {
  return (
    <PreferencesProvider initial={props.preferences}>
      <SessionProvider>
        <InboxProvider>
          <IfAdmitted>{props.children}</IfAdmitted>
        </InboxProvider>
      </SessionProvider>
    </PreferencesProvider>
  );
}

function IfAdmitted({ children }: { children: ReactNode }) {
  const { user, inviteOnly } = useSession();
  if (user || !inviteOnly) return children;
  return (
    <Suspense>
      <Gate />
    </Suspense>
  );
}
