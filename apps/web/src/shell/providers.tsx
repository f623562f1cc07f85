'use client';

import type { Club, GameInfo, Snapshot } from '@turnstone/contracts';
import { useIsHydrated, type Messages } from '@turnstone/ui';
import { usePathname } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { SWRConfig } from 'swr';
import { HeaderSlot, WhenLoaded } from '../components';
import {
  ClubProvider,
  connection,
  PreferencesProvider,
  SessionProvider,
  SnapshotProvider,
  swrConfig,
  useSession,
  type Preferences,
} from '../data';
import { AccountNotices, InviteGate } from '../features/account';
import { EventSeating } from '../features/event-seating';
import { InboxProvider, NotificationToast } from '../features/notifications';
import { CatalogProvider } from '../games';
import { HeaderButtons } from './header-buttons';
import { guardAgainstSecondTaps } from './second-taps';
import { reloadOnUpgrade } from './upgrades';

interface ProvidersProps {
  preferences: Omit<Preferences, 'messages'>;
  /** As JSON, which costs server and browser far less than React's own encoding of so many objects. */
  messages: string;
  build: string;
  club: Club;
  games: GameInfo[];
  snapshot: Snapshot | undefined;
  children: ReactNode;
}

export function Providers(props: ProvidersProps) {
  useEffect(() => guardAgainstSecondTaps(), []);
  useStart(props.snapshot);
  const [preferences] = useState(() => ({
    ...props.preferences,
    messages: JSON.parse(props.messages) as Messages,
  }));
  const path = usePathname();
  // The workbench asks the server nothing, not even who is signed in.
  if (process.env.NODE_ENV === 'development' && path === '/workbench') {
    return <PreferencesProvider initial={preferences}>{props.children}</PreferencesProvider>;
  }
  return (
    <PreferencesProvider initial={preferences}>
      <SnapshotProvider snapshot={props.snapshot}>
        <SessionProvider>
          <SWRConfig value={swrConfig}>
            <ClubProvider initial={props.club}>
              <CatalogProvider games={props.games}>
                <AccountNotices>
                  <InboxProvider>
                    <HeaderSlot value={<HeaderButtons />}>
                      <IfAdmitted build={props.build}>{props.children}</IfAdmitted>
                    </HeaderSlot>
                    <NotificationToast />
                    <EventSeating />
                  </InboxProvider>
                </AccountNotices>
              </CatalogProvider>
            </ClubProvider>
          </SWRConfig>
        </SessionProvider>
      </SnapshotProvider>
    </PreferencesProvider>
  );
}

/** Takes the page over from the server's HTML. */
function useStart(snapshot: Snapshot | undefined): void {
  // The socket connects while the rest is hydrated.
  if (typeof window !== 'undefined' && (snapshot?.watched ?? snapshot?.lobby)) connection();
  // By the second render the page's stores are open, and can take a tap that has been held.
  const isHydrated = useIsHydrated();
  useEffect(() => {
    if (isHydrated) document.body.removeAttribute('data-starting');
  }, [isHydrated]);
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
    <WhenLoaded>
      <InviteGate />
    </WhenLoaded>
  );
}
