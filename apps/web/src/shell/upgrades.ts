import { reloadPage } from '../components';
import { connection } from '../data';

const POLL_MS = 1000;
/** How long the user must have been idle. */
const IDLE_MS = 3000;
const TRIED = 'reloaded for build';

/**
 * Reloads the page after the site is upgraded from `build`, whose scripts are then gone. It waits
 * until the user is idle, with no dialog open and no `data-holds-reload` element. Returns a
 * cleanup function.
 */
export function reloadOnUpgrade(build: string): () => void {
  let touchedAt = 0;
  let polling: ReturnType<typeof setInterval> | undefined;

  const reloadIfHarmless = (newer: string) => {
    const isBusy = document.querySelector('[role=dialog], [data-holds-reload], [data-sending]');
    const isOnline = connection().get().status === 'online';
    if (isBusy || !isOnline || Date.now() - touchedAt < IDLE_MS) return;
    clearInterval(polling);
    sessionStorage.setItem(TRIED, newer);
    reloadPage();
  };
  const check = async () => {
    const { build: current } = (await (await fetch('/build')).json()) as { build: string };
    // Reload once for each build, since nodes may differ during an upgrade.
    if (current === build || current === sessionStorage.getItem(TRIED)) return;
    polling ??= setInterval(() => reloadIfHarmless(current), POLL_MS);
  };

  const listeners = new AbortController();
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (touchedAt = Date.now()), {
      capture: true,
      signal: listeners.signal,
    });
  }
  // An upgrade restarts the server, and so ends every connection.
  const stopListening = connection().on('connect', () => void check().catch(() => undefined));
  return () => {
    listeners.abort();
    stopListening();
    clearInterval(polling);
  };
}
