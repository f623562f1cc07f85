import { setTimeout as sleep } from 'node:timers/promises';

/** Far more than anything takes, even on a busy machine. It only keeps a run from hanging. */
export const TIMEOUT_MS = 90_000;

export async function waitFor(what: string, test: () => unknown): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await test())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(5);
  }
}

/** Fails if `work` is not done `TIMEOUT_MS` after it is due. */
export function withTimeout<Value>(what: string, work: Promise<Value>, dueMs = 0): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`Gave up waiting for ${what}`));
    const timer = setTimeout(giveUp, dueMs + TIMEOUT_MS);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
