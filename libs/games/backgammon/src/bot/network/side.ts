import { BAR } from '../../checkers';
import type { Position } from '../../plays';
import { THROWS } from '../position';

const AHEAD = 12;
let escapeTable: Float32Array | undefined;

/** By which of the 12 points ahead are closed, nearest first, the chance to jump past the nearest. */
function tabulateEscapes(): Float32Array {
  return Float32Array.from({ length: 1 << AHEAD }, (_, closed) => {
    const isOpen = (distance: number) => (closed & (1 << (distance - 1))) === 0;
    const nearest = 32 - Math.clz32(closed & -closed);
    let total = 0;
    for (const { high, low, chance } of THROWS) {
      const lands = isOpen(high + low) && (isOpen(high) || isOpen(low));
      if (lands && high + low > nearest) total += chance;
    }
    return total;
  });
}

/** One side's checkers, summed up. A set of points has one bit for each. */
export class Side {
  pips = 0;
  onBar = 0;
  /** The points with a checker, and the bar. */
  occupied = 0;
  /** The points with two or more. */
  made = 0;
  /** The points with two or more, as the other side counts them. */
  closed = 0;
  /** The points with one, as the other side counts them. */
  blots = 0;
  private readonly escapes = (escapeTable ??= tabulateEscapes());

  constructor(readonly start: number) {}

  get last(): number {
    return 31 - Math.clz32(this.occupied | 1);
  }

  /** Takes note that a point, or the bar, now has `count` checkers in place of `before`. */
  change(point: number, before: number, count: number): void {
    const own = 1 << point;
    const facing = 1 << (BAR - point);
    this.pips += point * (count - before);
    this.occupied = count > 0 ? this.occupied | own : this.occupied & ~own;
    if (point === BAR) {
      this.onBar = count;
      return;
    }
    this.made = count > 1 ? this.made | own : this.made & ~own;
    this.closed = count > 1 ? this.closed | facing : this.closed & ~facing;
    this.blots = count === 1 ? this.blots | facing : this.blots & ~facing;
  }

  clear(): void {
    this.pips = this.onBar = this.occupied = this.made = this.closed = this.blots = 0;
  }

  /** The chance that an opposing checker on this side's `point` gets past what is in front of it. */
  escapeFrom(point: number): number {
    return this.escapes[(this.made >> (point + 1)) & ((1 << AHEAD) - 1)] ?? 0;
  }

  /** The pips that it takes to bring the checkers on some `points` to `goal`. */
  pipsTo(position: Position, points: number, goal: number): number {
    let pips = 0;
    for (let left = points & (-2 << goal); left !== 0; left &= left - 1) {
      const point = 31 - Math.clz32(left & -left);
      pips += (point - goal) * (position[this.start + point] ?? 0);
    }
    return pips;
  }
}
