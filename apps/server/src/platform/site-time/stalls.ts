import type { Clock } from '../clock';

/** How often the event loop shows that it turns. */
export const PULSE_MS = 50;

/** Measures the time in which this node keeps moves waiting: its thread is busy, or a commit is late. */
export class Stalls {
  private pulsedAt: number;
  private countedUntil: number;
  /** Oldest first. */
  private readonly commits = new Set<{ since: number }>();

  constructor(private readonly clock: Clock) {
    this.pulsedAt = this.countedUntil = clock.now();
  }

  pulse(): void {
    this.pulsedAt = this.clock.now();
  }

  /** Returns a function to call once the commit is over. */
  commitBegins(): () => void {
    const commit = { since: this.clock.now() };
    this.commits.add(commit);
    return () => this.commits.delete(commit);
  }

  /** The milliseconds of stall that no earlier call has counted. */
  take(now: number): number {
    const [oldest] = this.commits;
    const busySince = Math.min(this.pulsedAt, oldest?.since ?? now);
    const from = Math.max(this.countedUntil, busySince + this.clock.longestDelayMs);
    this.countedUntil = now;
    return Math.max(0, now - from);
  }
}
