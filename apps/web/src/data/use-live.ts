import type { Store } from '@turnstone/client';
import { useMemo, useSyncExternalStore } from 'react';
import { connection } from './connection';

type Closable<State> = Store<State> & { close(): void };

/** Keeps a live object open for as long as something subscribes to it. */
class Lease<Live extends Closable<ReturnType<Live['get']>>> {
  private current?: { live: Live; state: ReturnType<Live['get']> };

  constructor(private readonly open: () => Live) {}

  readonly get = () => this.current;

  readonly subscribe = (listener: () => void) => {
    const live = this.open();
    const refresh = () => {
      this.current = { live, state: live.get() };
      listener();
    };
    const unsubscribe = live.subscribe(refresh);
    refresh();
    return () => {
      unsubscribe();
      live.close();
    };
  };
}

/** Follows a live table or lobby. `open` must be memoised. Nothing before the page is in a browser. */
export function useLive<Live extends Closable<ReturnType<Live['get']>>>(open: () => Live) {
  const lease = useMemo(() => new Lease(open), [open]);
  return useSyncExternalStore(lease.subscribe, lease.get, () => undefined);
}

export function useConnectionState() {
  return useSyncExternalStore(
    (listener) => connection().subscribe(listener),
    () => connection().get(),
    () => undefined,
  );
}
