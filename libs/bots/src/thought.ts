import type { Random } from '@turnstone/engine';

/** Time for real play; a count gives repeatable results for tests. */
export type Effort = { milliseconds: number } | { playouts: number };

export interface Thought {
  random: Random;
  effort: Effort;
}
