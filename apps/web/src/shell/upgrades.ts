import { reloadPage } from '../components';
import { connection } from '../data';

const GLANCE_MS = 1000;
/** Since the last key or touch. */
const CALM_MS = 3000;
const TRIED = 'reloaded for build';

/**
 * Reloads the page at a harmless moment once the site is no longer of its `build`, whose scripts are
 * then gone. It waits for dialogs, and for any element with `data-holds-reload`. Returns a function that stops watching.
 */
export function followUpgrades(build: string): () => void {
  let touchedAt = 0;
  let glancing: ReturnType<typeof setInterval> | undefined;

  const reloadIfHarmless = (newer: string) => {
    const isBusy = document.querySelector('[role=dialog], [data-holds-reload], [data-sending]');
    const isOnline = connection().get().status === 'online';
    if (isBusy || !isOnline || Date.now() - touchedAt < CALM_MS) return;
    clearInterval(glancing);
    sessionStorage.setItem(TRIED, newer);
    reloadPage();
  };
  const check = async () => {
    const { build: current } = (await (await fetch('/build')).json()) as { build: string };
    // While nodes differ, one reload is enough.
    if (current === build || current === sessionStorage.getItem(TRIED)) return;
    glancing ??= setInterval(() => reloadIfHarmless(current), GLANCE_MS);
  };

  const stopping = new AbortController();
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (touchedAt = Date.now()), {
      capture: true,
      signal: stopping.signal,
    });
  }
  // An upgrade restarts the server, and so ends every connection.
  const stopListening = connection().on('connect', () => void check().catch(() => undefined));
  return () => {
    stopping.abort();
    stopListening();
    clearInterval(glancing);
  };
}
