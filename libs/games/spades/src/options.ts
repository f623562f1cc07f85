import type { Option } from '@turnstone/engine';

export const options: readonly Option[] = [
  { id: 'target', values: [0, 200, 300, 500], default: 300 },
];

/** The options that a game is played with. */
export type Settings = Readonly<{
  /** The score that ends the game, or 0 for a game of one deal. */
  target: number;
}>;
