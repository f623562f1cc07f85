import type { Forecast, Outcome, Standing } from '@turnstone/engine';

/** How a line of play turns out for one seat. */
export interface Prospect {
  /** Of winning, from 0 to 1. Tied winners share. */
  chance: number;
  /** Over the best rival, in the game's own points. It is negative for a seat that trails. */
  lead: number;
}

/** What each seat has when everybody loses. No other ending is worse. */
export const RUIN: Prospect = { chance: 0, lead: -Infinity };

/** In seat order. There are none when everybody has lost. */
export function prospectsOfOutcome(outcome: Outcome): Prospect[] {
  if (outcome.kind === 'everybody-lost') return [];
  const { standings } = outcome;
  const winners = standings.filter(({ rank }) => rank === 1).length;
  return standings.map((own, seat) => ({
    chance: own.rank === 1 ? 1 / winners : 0,
    lead: Math.min(...standings.toSpliced(seat, 1).map((rival) => leadOver(rival, own))),
  }));
}

export function prospectsOfForecast({ scores, spread }: Forecast): Prospect[] {
  const top = Math.max(...scores);
  const oddsOf = (score: number) => Math.exp((score - top) / spread);
  const total = scores.reduce((sum, score) => sum + oddsOf(score), 0);
  return scores.map((score, seat) => ({
    chance: oddsOf(score) / total,
    lead: score - Math.max(...scores.toSpliced(seat, 1)),
  }));
}

/** Some games are won with the lowest score, so the ranks say which way a gap counts. */
function leadOver(rival: Standing, own: Standing): number {
  return Math.sign(rival.rank - own.rank) * Math.abs(own.score - rival.score);
}

/** The lead that is worth half as much as a win. No lead is worth more than one. */
export const HANDSOME_LEAD = 20;

/**
 * What a search tries to raise. The lead tells more about a move than a bare win or loss does, and
 * it keeps a bot playing sensibly in a game that is as good as decided.
 */
export function worthOf({ chance, lead }: Prospect): number {
  return chance + (2 / Math.PI) * Math.atan(lead / HANDSOME_LEAD);
}
