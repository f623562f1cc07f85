import { useEffect } from 'react';

/** Keeps the screen on while `wanted`. Browsers offer that only over HTTPS and on localhost. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void held?.then((lock) => lock?.release());
    const hold = () => {
      release();
      // It is refused while the tab is hidden or the battery is low.
      // eslint-disable-next-line tscompat/tscompat -- iOS 16.4 lacks it only on the home screen
      held = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    hold();
    // A hidden tab loses its lock, and Safari may grant one only during a tap.
    const listening = new AbortController();
    for (const type of ['visibilitychange', 'click']) {
      document.addEventListener(type, hold, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      release();
    };
  }, [wanted]);
}
