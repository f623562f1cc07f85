import type { Event } from '@turnstone/underlings';

/** The events that motion has yet to show. It is a store, so that each redraws only the counts. */
export interface Untold {
  events: () => readonly Event[];
  subscribe: (onChange: () => void) => () => void;
  /** Keeps an event until `animation` ends, however it does. */
  hold: (event: Event, animation: Animation) => void;
}

export function createUntold(): Untold {
  let events: readonly Event[] = [];
  const listeners = new Set<() => void>();
  function set(next: readonly Event[]) {
    events = next;
    for (const listener of listeners) listener();
  }

  return {
    events: () => events,
    subscribe(onChange) {
      listeners.add(onChange);
      return () => listeners.delete(onChange);
    },
    hold(event, animation) {
      set([...events, event]);
      animation.onfinish = animation.oncancel = () =>
        set(events.filter((other) => other !== event));
    },
  };
}
