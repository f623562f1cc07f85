import { Clock } from '../src/platform/clock/clock';

interface Timer {
  at: number;
  task: () => unknown;
}

/** Time that passes only when a test says so. */
export class ManualClock extends Clock {
  /** A leap is time in which the site was up, unless a test lowers these. */
  override longestSilenceMs = Number.MAX_SAFE_INTEGER;
  override longestDelayMs = Number.MAX_SAFE_INTEGER;
  private time = Date.UTC(2030, 0, 1);
  private readonly timers = new Set<Timer>();

  override now(): number {
    return this.time;
  }

  override after(delayMs: number, task: () => unknown): () => void {
    const timer = { at: this.time + delayMs, task };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /**
   * Leaps ahead, and runs whatever is then due until nothing is. With no leap, that lets bots play
   * until a person is to act.
   */
  async advance(ms = 0): Promise<void> {
    this.time += ms;
    for (let timer = this.firstDue(); timer; timer = this.firstDue()) {
      this.timers.delete(timer);
      await timer.task();
    }
  }

  private firstDue(): Timer | undefined {
    const due = [...this.timers].filter(({ at }) => at <= this.time);
    return due.sort((one, other) => one.at - other.at)[0];
  }
}
