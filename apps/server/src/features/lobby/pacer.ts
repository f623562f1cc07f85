import { Clock } from '../../platform/clock';
import { logFailure } from '../../platform/errors';

/** A lobby is told of changes no more often than this. */
export const PAUSE_MS = 1000;

/** Runs a job as soon as it is due, but with a pause after each run. One that fails stays due. */
export class Pacer<Value> {
  /** From the start of a run until the end of its pause. */
  private latest?: Promise<Value>;
  private isDue = false;
  private hasStopped = false;

  /** While a job is not `isWanted`, it runs only for `recent`. */
  constructor(
    private readonly job: () => Promise<Value>,
    private readonly isWanted: () => boolean,
    private readonly clock = new Clock(),
  ) {}

  markDue(): void {
    if (this.latest) this.isDue = true;
    else if (!this.hasStopped && this.isWanted()) this.recent().catch(logFailure);
  }

  /** The outcome of the latest run if its pause is not over, and otherwise of a new one. */
  recent(): Promise<Value> {
    return (this.latest ??= this.run());
  }

  stop(): void {
    this.hasStopped = true;
  }

  private async run(): Promise<Value> {
    this.isDue = false;
    try {
      return await this.job();
    } catch (error) {
      this.isDue = true;
      throw error;
    } finally {
      this.clock.after(PAUSE_MS, () => {
        this.latest = undefined;
        if (this.isDue) this.markDue();
      });
    }
  }
}
