import { setTimeout } from 'node:timers/promises';

/** A player may make 100 requests a second. */
export const PAUSE_MS = 12;

/** How many milliseconds a request takes to be answered. */
export async function timed(request: () => Promise<unknown>): Promise<number> {
  await setTimeout(PAUSE_MS);
  const start = performance.now();
  await request();
  return performance.now() - start;
}
