import { Clock } from '../src/platform/clock/clock';
import type { ManualClock } from './manual-clock';

/** For a command beside a site: instead of waiting, it lets that much of the site's time pass. */
export class HurryingClock extends Clock {
  constructor(private readonly siteClock: ManualClock) {
    super();
  }

  override after(delayMs: number, task: () => unknown): () => void {
    void this.siteClock.advance(delayMs).then(task);
    return () => undefined;
  }

  override every(): () => void {
    return () => undefined;
  }
}
