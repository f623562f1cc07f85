import type { Option } from '@turnstone/engine';

export const options: readonly Option[] = [
  { id: 'target', values: [0, 50, 100], default: 100 },
  { id: 'passing', values: [true, false], default: true },
  { id: 'jackOfDiamonds', values: [true, false], default: false },
];

/** The options that a game is played with. */
export type Settings = Readonly<{
  /** The score that ends the game, or 0 for a game of one deal. */
  target: number;
  passing: boolean;
  jackOfDiamonds: boolean;
}>;
