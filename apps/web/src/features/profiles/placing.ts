import type { PlayedGame, Scoring } from '@turnstone/contracts';

type Standing = NonNullable<PlayedGame['standing']>;

interface Placing {
  isShared: boolean;
  /** A winner's lead over the next best, or, below zero, how far another is behind the winner. */
  margin: number;
}

/** How a standing compares with those of the other sides' seats. */
export function placingOf(own: Standing, rivals: Standing[], best: Scoring['best']): Placing {
  const isShared = rivals.some(({ rank }) => rank === own.rank);
  const hasWon = own.rank === 1;
  const rival = rivals.find(({ rank }) => rank === (hasWon ? 2 : 1))?.score ?? null;
  if (own.score === null || rival === null) return { isShared, margin: 0 };
  const lead = best === 'highest' ? own.score - rival : rival - own.score;
  // Whoever resigned ranks last, whatever their seat went on to score.
  return { isShared, margin: hasWon ? Math.max(0, lead) : Math.min(0, lead) };
}
