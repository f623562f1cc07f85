import { setTimeout as sleep } from 'node:timers/promises';

/** Far more than anything takes, even on a busy machine. It only keeps a run from hanging. */
export const PATIENCE_MS = 90_000;

export async function waitFor(what: string, test: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await test())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(5);
  }
}
