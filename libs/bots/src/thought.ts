import type { Random, SearchBudget } from '@turnstone/engine';

/**
 * Time for real play, or a count for repeatable results. Given both, it lasts until both are spent, so
 * that a busy machine makes it slower and not worse.
 */
export interface Effort {
  milliseconds?: number;
  playouts?: number;
  /** Reads the time in milliseconds, if that is not to be the real time. */
  clock?: () => number;
}

export interface Thought {
  random: Random;
  effort: Effort;
}

/** Keeps count of an effort, from the moment that it is made. */
export class Budget implements SearchBudget {
  private readonly clock: () => number;
  private readonly started: number;
  private playouts = 0;

  constructor(private readonly effort: Effort) {
    this.clock = effort.clock ?? (() => performance.now());
    this.started = this.clock();
  }

  countPlayout(): void {
    this.playouts++;
  }

  get spent(): number {
    const { milliseconds, playouts } = this.effort;
    const ofTime = milliseconds ? (this.clock() - this.started) / milliseconds : Infinity;
    return Math.min(ofTime, playouts ? this.playouts / playouts : Infinity);
  }
}
