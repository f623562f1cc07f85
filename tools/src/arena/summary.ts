import { at, range } from '@turnstone/engine';
import type { Result } from './bout';
import { sum } from '../statistics';
import { estimate, type Estimate } from './interval';
import type { Options } from './options';

export interface Summary {
  games: number;
  /** Games won outright, for each of the bots. */
  wins: number[];
  /** Games with no single winner, including those that everybody lost. */
  draws: number;
  everybodyLost: number;
  /** For each of the bots, its share of the wins. Tied winners split a game. */
  scores: Estimate[];
  /** The same for the seat that acts first, the one after it, and so on. */
  turnOrder: Estimate[];
}

export function summarize({ bots, lineup }: Options, results: Result[]): Summary {
  const deals = byDeal(results);
  const estimateOf = (scoreIn: (result: Result) => number) =>
    estimate(deals.map((deal) => deal.map(scoreIn)));
  const outright = results.filter(({ shares }) => shares.includes(1));
  return {
    games: results.length,
    wins: bots.map((_, bot) => sum(outright.map((result) => shareOf(bot, result)))),
    draws: results.length - outright.length,
    everybodyLost: results.filter(({ shares }) => sum(shares) === 0).length,
    scores: bots.map((_, bot) => estimateOf((result) => shareOf(bot, result))),
    turnOrder: range(lineup.length).map((place) =>
      estimateOf(({ shares, starter }) => at(shares, (starter + place) % shares.length)),
    ),
  };
}

function shareOf(bot: number, { bout, shares }: Result): number {
  return sum(shares.filter((_, seat) => bout.lineup[seat] === bot));
}

function byDeal(results: Result[]): Result[][] {
  const deals = new Map<number, Result[]>();
  for (const result of results) {
    deals.set(result.bout.seed, [...(deals.get(result.bout.seed) ?? []), result]);
  }
  return [...deals.values()];
}
