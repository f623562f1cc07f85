'use client';

import type { Club } from '@turnstone/contracts';
import { usePathname } from 'next/navigation';
import { Suspense, useEffect, type ReactNode } from 'react';
import { SWRConfig } from 'swr';
import { HeaderSlot } from '../components';
import {
  ClubProvider,
  PreferencesProvider,
  SessionProvider,
  swrConfig,
  useSession,
  type Preferences,
} from '../data';
import { AccountNotices, InviteGate } from '../features/account';
import { EventSeating } from '../features/event-seating';
import { InboxProvider, NotificationToast } from '../features/notifications';
import { CatalogIds } from '../games';
import { HeaderButtons } from './header-buttons';
import { guardAgainstSecondTaps } from './second-taps';
import { reloadOnUpgrade } from './upgrades';

interface ProvidersProps {
  preferences: Preferences;
  build: string;
  club: Club;
  catalogIds: string[];
  children: ReactNode;
}

export function Providers(props: ProvidersProps) {
  useEffect(() => guardAgainstSecondTaps(), []);
  const path = usePathname();
  // The workbench asks the server nothing, not even who is signed in.
  if (process.env.NODE_ENV === 'development' && path === '/workbench') {
    return <PreferencesProvider initial={props.preferences}>{props.children}</PreferencesProvider>;
  }
  return (
    <PreferencesProvider initial={props.preferences}>
      <SessionProvider>
        <SWRConfig value={swrConfig}>
          <ClubProvider initial={props.club}>
            <AccountNotices>
              <InboxProvider>
                <HeaderSlot value={<HeaderButtons />}>
                  <CatalogIds value={props.catalogIds}>
                    <IfAdmitted build={props.build}>{props.children}</IfAdmitted>
                  </CatalogIds>
                </HeaderSlot>
                <NotificationToast />
                <EventSeating />
              </InboxProvider>
            </AccountNotices>
          </ClubProvider>
        </SWRConfig>
      </SessionProvider>
    </PreferencesProvider>
  );
}

function IfAdmitted({ build, children }: { build: string; children: ReactNode }) {
  const { user, inviteOnly } = useSession();
  // Members who are signed out must be able to follow the links that they are mailed.
  const isOpenToAll = usePathname().startsWith('/email/');
  const isAdmitted = Boolean(user) || !inviteOnly || isOpenToAll;
  const isKnown = user !== undefined;
  useEffect(
    () => (isKnown && isAdmitted ? reloadOnUpgrade(build) : undefined),
    [build, isKnown, isAdmitted],
  );
  if (isAdmitted) return children;
  return (
    <Suspense>
      <InviteGate />
    </Suspense>
  );
}
