import type { Random } from '@turnstone/engine';
import { createHmac } from 'node:crypto';

/**
 * A table's chance. Draw number n depends on the secret and n alone, so taking a step back can't
 * change what comes next, and no number of draws gives the secret away.
 */
export class Chance implements Random {
  readonly draws: [bound: number, value: number][] = [];

  constructor(
    private readonly secret: string,
    public drawn: number,
  ) {}

  below(bound: number): number {
    const bytes = createHmac('sha256', this.secret).update(String(this.drawn++)).digest();
    // 48 bits leave a bias below one in a trillion for a deck of cards.
    const value = bytes.readUIntBE(0, 6) % bound;
    this.draws.push([bound, value]);
    return value;
  }
}
