import type { Random, SearchBudget } from '@turnstone/engine';

/**
 * Time for real play, or a count for repeatable results. Given both, it lasts until both are spent, so
 * that a busy machine makes it slower and not worse.
 */
export interface Effort {
  milliseconds?: number;
  playouts?: number;
}

export interface Thought {
  random: Random;
  effort: Effort;
}

/** Keeps count of an effort, from the moment that it is made. */
export class Budget implements SearchBudget {
  private readonly started = performance.now();
  private playouts = 0;

  constructor(private readonly effort: Effort) {}

  countPlayout(): void {
    this.playouts++;
  }

  get spent(): number {
    const { milliseconds, playouts } = this.effort;
    const ofTime = milliseconds ? (performance.now() - this.started) / milliseconds : Infinity;
    return Math.min(ofTime, playouts ? this.playouts / playouts : Infinity);
  }
}
