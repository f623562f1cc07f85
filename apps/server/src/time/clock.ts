/** Wall time and timers. Tests replace it, so that none of them sleeps. */
export class Clock {
  /** A process that was silent for longer than this was suspended, and the site was down. */
  readonly longestSilenceMs: number = 6000;

  now(): number {
    return Date.now();
  }

  /** Returns a function that cancels. `task` deals with its own failures. */
  after(delayMs: number, task: () => unknown): () => void {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  }

  /** Like `after`, again and again. Runs never overlap. */
  every(periodMs: number, task: () => unknown): () => void {
    let stopped = false;
    const run = async () => {
      await task();
      if (!stopped) cancel = this.after(periodMs, run);
    };
    let cancel = this.after(periodMs, run);
    return () => {
      stopped = true;
      cancel();
    };
  }
}
