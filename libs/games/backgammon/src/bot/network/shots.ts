import { BAR } from '../../checkers';

/** What the next throw of one side could hit. */
export class Shots {
  /** The chance of hitting a blot. */
  any = 0;
  /** The chance of having two blots to hit. */
  two = 0;
  /** The pips that the other side can expect to lose. */
  pips = 0;

  /** The sets of points have one bit for each, as the side that throws counts them. */
  count(checkers: number, onBar: number, open: number, blots: number): void {
    this.any = this.two = this.pips = 0;
    // Nothing can be hit that is behind the last checker.
    if ((blots & -blots) >>> 0 > checkers || blots === 0) return;

    const starts = onBar > 0 ? 1 << BAR : checkers;
    const others = checkers & ~(1 << BAR);
    for (let high = 1; high <= 6; high++) {
      const byHigh = (starts >> high) & open;
      for (let low = 1; low < high; low++) {
        const byLow = (starts >> low) & open;
        let reached = byHigh | byLow;
        if (onBar < 2) {
          if (byHigh !== 0) reached |= (byHigh | others) >> low;
          if (byLow !== 0) reached |= (byLow | others) >> high;
        }
        this.add(reached & blots, 2 / 36);
      }
      let reached = byHigh;
      for (let moves = Math.max(onBar, 1); moves < 4 && byHigh !== 0; moves++) {
        reached |= ((reached | others) >> high) & open;
      }
      this.add(reached & blots, 1 / 36);
    }
  }

  private add(hit: number, chance: number): void {
    if (hit === 0) return;
    this.any += chance;
    if ((hit & (hit - 1)) !== 0) this.two += chance;
    this.pips += chance * (31 - Math.clz32(hit));
  }
}
