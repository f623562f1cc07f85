import type { Random } from '@turnstone/engine';
import type { Choice } from './choice';
import { Playout } from './playout';
import { TABLE_NAMES } from './tables';
import weights from './weights.json' with { type: 'json' };

// The weights are fitted by tools/src/arena/fit-hearts.ts. Fit them again if a feature changes.

/**
 * The weights are in these parts of a point. The sum of an option's weights, less that of the best
 * option, is roughly what it costs.
 */
export const PARTS_OF_A_POINT = 50;

/** The features' factors for a player whose odds on an option fall e times for each `slack` points. */
export function factorsFor(slack: number): Float64Array {
  const all = TABLE_NAMES.flatMap((name) => weights[name]);
  return Float64Array.from(all, (weight) => Math.exp(weight / PARTS_OF_A_POINT / slack));
}

/** Plays by the fitted weights, and by chance. */
export class Policy extends Playout {
  constructor(
    private readonly factors: Float64Array,
    public random: Random,
  ) {
    super();
  }

  protected choose(choice: Choice): number {
    return choice.weigh(this.factors).draw(this.random);
  }
}
