import type { Best, Outcome, Sides, Standing } from './game';
import { at } from './lists';
import { eachForItself } from './sides';

/**
 * Ranks `sides` by their scores, which are in the same order. Without `sides`, they are the seats'.
 * Sides that tie share a rank, and the next rank is skipped.
 */
export function rankBy(
  best: Best,
  scores: readonly number[],
  sides: Sides = eachForItself(scores.length),
): Outcome {
  const beats = (one: number, other: number) => (best === 'highest' ? one > other : one < other);
  const standings: Standing[] = [];
  for (const [index, score] of scores.entries()) {
    const rank = 1 + scores.filter((rival) => beats(rival, score)).length;
    for (const seat of at(sides, index)) standings[seat] = { rank, score };
  }
  return { kind: 'ranked', standings };
}
