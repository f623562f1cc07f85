import { sum } from '../statistics';

/** A mean score from 0 to 1, with its 95% confidence interval. */
export interface Estimate {
  score: number;
  low: number;
  high: number;
}

const Z = 1.96;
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
