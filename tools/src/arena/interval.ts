import { sum } from '../statistics';

/** A mean score from 0 to 1, with its 95% confidence interval. */
export interface Estimate {
  score: number;
  low: number;
  high: number;
}

/** A mean in the game's own points, with its 95% confidence interval if it rests on several deals. */
export interface Mean {
  mean: number;
  low: number | null;
  high: number | null;
}

const Z = 1.96;
/** Student's t for 95%, from one degree of freedom. Beyond these, a series in Z is close enough. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57];
/** With fewer deals than this, their variance is unreliable, so each deal counts as one game. */
const ENOUGH_DEALS = 30;

/**
 * Wilson's interval for scores that are grouped by deal. Games of one deal are not independent, so
 * it uses an effective sample size, estimated from the variance between deals.
 */
export function estimate(deals: number[][]): Estimate {
  const games = deals.flat().length;
  const score = sum(deals.flat()) / games;
  const variance = sum(deals.map((deal) => (sum(deal) - score * deal.length) ** 2)) / games ** 2;
  const isKnown = deals.length >= ENOUGH_DEALS && variance > Number.EPSILON;
  const size = isKnown ? (score * (1 - score)) / variance : deals.length;

  const centre = score + Z ** 2 / (2 * size);
  const reach = Z * Math.sqrt((score * (1 - score)) / size + Z ** 2 / (4 * size ** 2));
  const scale = 1 + Z ** 2 / size;
  return {
    score,
    low: Math.max(0, (centre - reach) / scale),
    high: Math.min(1, (centre + reach) / scale),
  };
}

/** The mean for one unit, such as a game or a round, from the sums of each deal. Null with no units. */
export function estimateMean(sums: { total: number; units: number }[]): Mean | null {
  const deals = sums.filter(({ units }) => units > 0);
  if (deals.length === 0) return null;
  const units = sum(deals.map((deal) => deal.units));
  const mean = sum(deals.map(({ total }) => total)) / units;
  const freedom = deals.length - 1;
  if (freedom === 0) return { mean, low: null, high: null };

  const squares = sum(deals.map((deal) => (deal.total - mean * deal.units) ** 2));
  const error = Math.sqrt((squares * deals.length) / freedom) / units;
  const reach = error * (T[freedom - 1] ?? Z + 2.37 / freedom + 3.1 / freedom ** 2);
  return { mean, low: mean - reach, high: mean + reach };
}
