import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, createView, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Random } from '@turnstone/engine';

/** Every draw is a number below this, before it is cut down to its bound. */
export const DRAW_RANGE = 2 ** 48;

/**
 * A table's chance. Draw number n depends on the key and n alone, so taking a step back can't
 * change what comes next, and no number of draws gives the key away.
 */
export class Chance implements Random {
  readonly draws: [bound: number, value: number][] = [];

  private keyed?: ReturnType<typeof hmac.create>;

  constructor(
    private readonly key: string,
    public drawn: number,
  ) {}

  below(bound: number): number {
    this.keyed ??= hmac.create(sha256, utf8ToBytes(this.key));
    const bytes = createView(
      this.keyed
        .clone()
        .update(utf8ToBytes(`${this.drawn++}`))
        .digest(),
    );
    // 48 bits leave a bias below one in a trillion for a deck of cards.
    const value = (bytes.getUint32(0) * 2 ** 16 + bytes.getUint16(4)) % bound;
    this.draws.push([bound, value]);
    return value;
  }
}

/** What a table publishes before play, so that its secret can't change afterwards. */
export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)));
}
