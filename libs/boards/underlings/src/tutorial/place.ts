import { useState, useSyncExternalStore } from 'react';
import { LESSONS } from './lessons';

/** A finished tutorial has no hash, so that it starts afresh. */
export function hashAfter(done: number): string {
  return done < LESSONS.length ? `#lesson-${done + 1}` : '';
}

/** How many lessons a hash says are done: none, unless it names one. */
export function doneAt(hash: string): number {
  return [...LESSONS.keys()].find((done) => hashAfter(done) === hash) ?? 0;
}

const ignoreChanges = () => () => undefined;

/** How many lessons are done, and the way to the next. The address keeps it across a reload. */
export function usePlace(): [done: number, next: () => void] {
  // The server never sees the hash, so it is read once the page has hydrated.
  const resumed = useSyncExternalStore(
    ignoreChanges,
    () => doneAt(location.hash),
    () => 0,
  );
  const [reached, setReached] = useState<number>();
  const done = reached ?? resumed;

  function next() {
    setReached(done + 1);
    history.replaceState(null, '', location.pathname + location.search + hashAfter(done + 1));
  }

  return [done, next];
}
