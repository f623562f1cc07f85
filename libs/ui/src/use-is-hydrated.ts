import { useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

/** False on the server, and while the browser takes over what the server drew. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
