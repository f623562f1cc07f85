import { at, sideOf } from '@turnstone/engine';
import type { Best, Forecast, Outcome, Seat, Sides, Standing } from '@turnstone/engine';

/** How a line of play turns out for one seat, and for its partners. */
export interface Prospect {
  /** Of winning, from 0 to 1. Sides that tie for the win share it. */
  chance: number;
  /**
   * Over the best rival, in the game's own points. It is negative for a seat that trails. With no
   * rival, it is how good the score is.
   */
  lead: number;
}

/** What each seat has when everybody loses. No other ending is worse. */
export const RUIN: Prospect = { chance: 0, lead: -Infinity };

/** In seat order. There are none when everybody has lost. */
export function prospectsOfOutcome(outcome: Outcome, sides: Sides, best?: Best): Prospect[] {
  if (outcome.kind === 'everybody-lost') return [];
  const { standings } = outcome;
  const winners = sides.filter((side) => at(standings, at(side, 0)).rank === 1).length;
  return standings.map((own, seat) => {
    const leads = rivalsOf(standings, sides, seat).map((rival) => leadOver(rival, own));
    const alone = best === 'lowest' ? -own.score : own.score;
    return {
      chance: own.rank === 1 ? 1 / winners : 0,
      lead: leads.length > 0 ? Math.min(...leads) : alone,
    };
  });
}

export function prospectsOfForecast({ scores, spread }: Forecast, sides: Sides): Prospect[] {
  return scores.map((score, seat) => {
    const rivals = sides.length > 1 ? rivalsOf(scores, sides, seat) : [0];
    const oddsAgainst = rivals.reduce((sum, rival) => sum + Math.exp((rival - score) / spread), 0);
    return { chance: 1 / (1 + oddsAgainst), lead: score - Math.max(...rivals) };
  });
}

/** One value for each side but the seat's own. */
function rivalsOf<Value>(bySeat: Value[], sides: Sides, seat: Seat): Value[] {
  const own = sideOf(sides, seat);
  return sides.filter((side) => side !== own).map((side) => at(bySeat, at(side, 0)));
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
