import type { Snapshot } from '@turnstone/contracts';
import { useIsHydrated } from '@turnstone/ui';
import { useNow } from 'next-intl';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';

const Context = createContext<Snapshot | undefined>(undefined);

/** Offers the server's snapshot to the first page alone. For any later one it would be stale. */
export function SnapshotProvider(props: { snapshot: Snapshot | undefined; children: ReactNode }) {
  const [snapshot, setSnapshot] = useState(props.snapshot);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- it lasts for the first commit
  useEffect(() => setSnapshot(undefined), []);
  return <Context value={snapshot}>{props.children}</Context>;
}

/** What the server drew this component from, if it did. */
export function useSnapshot(): Snapshot | undefined {
  return useState(use(Context))[0];
}

/** The time, updated every `tickMs`. Server and browser first draw the same moment. */
export function useTime(tickMs: number | undefined): number {
  const snapshot = useSnapshot();
  const now = useNow({ updateInterval: tickMs }).getTime();
  return useIsHydrated() || !snapshot ? now : snapshot.takenAt;
}
