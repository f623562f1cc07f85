import type { Outcome } from './game';

/** Ranks seats by their scores. Tied seats share a rank, and the next rank is skipped. */
export function rankBy(best: 'highest' | 'lowest', scores: readonly number[]): Outcome {
  const beats = (one: number, other: number) => (best === 'highest' ? one > other : one < other);
  return {
    kind: 'ranked',
    standings: scores.map((score) => ({
      rank: 1 + scores.filter((rival) => beats(rival, score)).length,
      score,
    })),
  };
}
