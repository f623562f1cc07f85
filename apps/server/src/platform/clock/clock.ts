import { logFailure } from '../errors';

/** Wall time and timers. Tests replace it, so that none of them sleeps. */
export class Clock {
  /** A process that was silent for longer than this was suspended, and the site was down. */
  readonly longestSilenceMs: number = 6000;
  /** A process that keeps moves waiting for longer than this has stalled. */
  readonly longestDelayMs: number = 100;

  now(): number {
    return Date.now();
  }

  /** Returns a function that cancels. If `task` fails, that is logged. */
  after(delayMs: number, task: () => unknown): () => void {
    const timer = setTimeout(() => void attempt(task), delayMs);
    return () => clearTimeout(timer);
  }

  /** Like `after`, again and again. Runs never overlap. */
  every(periodMs: number, task: () => unknown): () => void {
    let stopped = false;
    const run = async () => {
      await attempt(task);
      if (!stopped) cancel = this.after(periodMs, run);
    };
    let cancel = this.after(periodMs, run);
    return () => {
      stopped = true;
      cancel();
    };
  }
}

async function attempt(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    logFailure(error);
  }
}
