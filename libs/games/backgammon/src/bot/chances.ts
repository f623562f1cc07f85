/**
 * How likely each end of a game is for the side to throw, if the cube is never turned: from winning
 * a backgammon, a gammon or a game, down to losing a game, a gammon or a backgammon.
 */
export type Chances = Float64Array;

/** The points that each of those ends is worth. */
export const ENDS = [3, 2, 1, -1, -2, -3] as const;

export const noChances = (): Chances => new Float64Array(ENDS.length);

/** The points to expect, with no cube and no match to think of. */
export function expectedPoints(chances: Chances): number {
  let points = 0;
  for (let end = 0; end < ENDS.length; end++) points += (chances[end] ?? 0) * (ENDS[end] ?? 0);
  return points;
}
