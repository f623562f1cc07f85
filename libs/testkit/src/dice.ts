import { seededRandom, type Random } from '@turnstone/engine';

/**
 * Chance for playing one step in two ways. Each bound has a stream of its own, so that one draw
 * more or less leaves the shuffle after it as it was.
 */
export class Dice implements Random {
  draws = 0;
  private readonly streams = new Map<number, Random>();

  /** The draw numbered `nudged`, counted from 0, comes out differently. */
  constructor(
    private readonly seed: number,
    private readonly nudged?: number,
  ) {}

  below(bound: number): number {
    const stream = this.streams.get(bound) ?? seededRandom(this.seed + bound);
    this.streams.set(bound, stream);
    const nudge = this.draws++ === this.nudged ? 1 : 0;
    return (stream.below(bound) + nudge) % bound;
  }
}
