import type { Option } from '@turnstone/engine';

export const options: readonly Option[] = [
  { id: 'length', values: [1, 3, 5, 7, 11], default: 3 },
  { id: 'cube', values: [true, false], default: true },
];

/** The options that a match is played with. */
export type Settings = Readonly<{
  /** The points that win the match. */
  length: number;
  cube: boolean;
}>;
