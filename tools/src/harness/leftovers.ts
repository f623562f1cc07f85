import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const chores = new Set<() => void>();

process.on('exit', () => {
  for (const chore of [...chores].reverse()) chore();
});
// By default a signal ends Node with no `exit` event.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Does `chore` however this process ends, the latest chore first. Returns a way to call it off. */
export function atExit(chore: () => void): () => void {
  chores.add(chore);
  return () => chores.delete(chore);
}

export interface Scratch {
  path: string;
  remove(): void;
}

/** A temporary folder, which goes when this process does if it was not removed before. */
export function scratchFolder(purpose: string): Scratch {
  const path = mkdtempSync(join(tmpdir(), `turnstone-${purpose}-`));
  const remove = () => {
    callOff();
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  };
  const callOff = atExit(remove);
  return { path, remove };
}
