import { at, range } from '@turnstone/engine';
import { snake } from './snake';

/**
 * A knockout's tree. Each table sends its better half on, rounded down, and neighbouring tables feed
 * one of the next stage. It knows competitors by their seeds, from 0.
 */
export class Bracket {
  readonly stages: number = 1;
  private readonly goingOn: number;
  /** How many tables feed one. */
  private readonly feeders: number;
  /** By seed: where they start, counted from the top of the bracket. */
  private readonly starts: number[] = [];

  constructor(field: number, capacity: number) {
    this.goingOn = Math.floor(capacity / 2);
    this.feeders = Math.floor(capacity / this.goingOn);
    let order = [0];
    for (; order.length * capacity < field; this.stages++) {
      const width = order.length;
      const branches = snake(
        range(width * this.feeders),
        order.map(() => this.feeders),
      );
      order = order.flatMap((group) => at(branches, group));
    }
    this.firstGroups(field, capacity, order.length).forEach((seeds, group) => {
      for (const seed of seeds) this.starts[seed] = order.indexOf(group);
    });
  }

  /** How many go on from a table of this stage. */
  quotaAt(stage: number): number {
    return stage >= this.stages - 1 ? 1 : this.goingOn;
  }

  /** Who comes together at a stage, from the top of the bracket down. */
  groupsAt(stage: number, seeds: number[]): number[][] {
    const groups: number[][] = range(this.feeders ** (this.stages - 1 - stage)).map(() => []);
    for (const seed of seeds) {
      at(groups, Math.floor(at(this.starts, seed) / this.feeders ** stage)).push(seed);
    }
    return groups;
  }

  /** The first stage from `earliest` on that is not all walkovers, or else the final. */
  nextStage(earliest: number, seeds: number[]): number {
    const isContested = (stage: number) =>
      this.groupsAt(stage, seeds).some((group) => group.length > this.quotaAt(stage));
    return range(this.stages).slice(earliest).find(isContested) ?? this.stages - 1;
  }

  /** The first stage has as few tables as fill the second, and the best seeds go straight on. */
  private firstGroups(field: number, capacity: number, groups: number): number[][] {
    if (groups === 1) return [range(field)];
    const tables = Math.ceil((field - groups * this.goingOn) / (capacity - this.goingOn));
    const byes = (groups - tables) * this.goingOn;
    const seeds = range(field);
    return [
      ...snake(
        seeds.slice(0, byes),
        range(groups - tables).map(() => this.goingOn),
      ),
      ...snake(
        seeds.slice(byes),
        range(tables).map((table) => Math.floor((field - byes + table) / tables)),
      ),
    ];
  }
}
