import { useMemo, useSyncExternalStore } from 'react';

const defaults = { clockwise: false, landsByHand: false, standsUp: true, numbered: true };

/** How this device likes its board. */
export type Settings = typeof defaults;

const KEY = 'turnstone.backgammon';
const listeners = new Set<() => void>();
/** Stands in for storage that a browser refuses. */
let unsaved: string | undefined;

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(): string {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

/** They are stored like a URL's query, so that whatever is found there can be read. */
function parse(stored: string): Settings {
  const found = new URLSearchParams(stored);
  const settings = { ...defaults };
  for (const name of Object.keys(defaults) as (keyof Settings)[]) {
    if (found.has(name)) settings[name] = found.get(name) === 'true';
  }
  return settings;
}

export function changeSetting(name: keyof Settings, value: boolean): void {
  const stored = new URLSearchParams(read());
  stored.set(name, String(value));
  try {
    localStorage.setItem(KEY, stored.toString());
  } catch {
    unsaved = stored.toString();
  }
  for (const listener of listeners) listener();
}

export function useSettings(): Settings {
  const stored = useSyncExternalStore(subscribe, read, () => '');
  return useMemo(() => parse(stored), [stored]);
}
