import type { Random } from '@turnstone/engine';

/** Time for real play; a count gives repeatable results for tests. */
export type Effort = { milliseconds: number } | { playouts: number };

export interface Thought {
  random: Random;
  effort: Effort;
}

/** Keeps count of an effort, from the moment that it is made. */
export class Budget {
  private readonly started = performance.now();
  private playouts = 0;

  constructor(private readonly effort: Effort) {}

  countPlayout(): void {
    this.playouts++;
  }

  /** The share that is gone: 1 or more once it is time to stop. */
  get spent(): number {
    const [used, allowed] =
      'playouts' in this.effort
        ? [this.playouts, this.effort.playouts]
        : [performance.now() - this.started, this.effort.milliseconds];
    return allowed > 0 ? used / allowed : 1;
  }
}
