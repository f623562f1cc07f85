import type { PlayedGame, Scoring } from '@turnstone/contracts';

type Standing = NonNullable<PlayedGame['standing']>;

interface Placing {
  isShared: boolean;
  /** A winner's lead over the next best, or, below zero, how far another is behind the winner. */
  margin: number;
}

/** How one of a game's `standings` compares with the rest. */
export function placingOf(own: Standing, standings: Standing[], best: Scoring['best']): Placing {
  const isShared = standings.filter(({ rank }) => rank === own.rank).length > 1;
  const hasWon = own.rank === 1;
  const rival = standings.find(({ rank }) => rank === (hasWon ? 2 : 1))?.score ?? null;
  if (own.score === null || rival === null) return { isShared, margin: 0 };
  const lead = best === 'highest' ? own.score - rival : rival - own.score;
  // Whoever resigned ranks last, whatever their seat went on to score.
  return { isShared, margin: hasWon ? Math.max(0, lead) : Math.min(0, lead) };
}
