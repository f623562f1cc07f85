import type { Store } from '@turnstone/client';
import { useMemo, useSyncExternalStore } from 'react';
import { connection } from './connection';

type Closable<State> = Store<State> & { close(): void };

/** Keeps a live object open for as long as something subscribes to it. */
class Subscription<Live extends Closable<ReturnType<Live['get']>>> {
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

/** Subscribes to a live table, lobby or chat. `open` must be memoised. Undefined until mounted. */
export function useLive<Live extends Closable<ReturnType<Live['get']>>>(open: () => Live) {
  const subscription = useMemo(() => new Subscription(open), [open]);
  return useSyncExternalStore(subscription.subscribe, subscription.get, () => undefined);
}

export function useConnectionState() {
  return useSyncExternalStore(
    (listener) => connection().subscribe(listener),
    () => connection().get(),
    () => undefined,
  );
}
