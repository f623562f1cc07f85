import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanups = new Set<() => void>();

process.on('exit', () => {
  for (const cleanup of [...cleanups].reverse()) cleanup();
});
// By default a signal ends Node with no `exit` event.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Runs `cleanup` when this process exits, the latest first. Returns a function that cancels it. */
export function atExit(cleanup: () => void): () => void {
  cleanups.add(cleanup);
  return () => cleanups.delete(cleanup);
}

export interface Scratch {
  path: string;
  remove(): void;
}

/** A temporary folder, which is removed at exit if not before. */
export function scratchFolder(purpose: string): Scratch {
  const path = mkdtempSync(join(tmpdir(), `turnstone-${purpose}-`));
  const remove = () => {
    cancel();
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  };
  const cancel = atExit(remove);
  return { path, remove };
}
