import { at, range, type Best, type Options, type Seat, type Sides } from '@turnstone/engine';
import { mean, sum } from '../statistics';
import type { Result } from './bout';
import { estimate, estimateMean, type Estimate, type Mean } from './interval';
import type { Settings } from './settings';

/** How the seats of one bot, or of one name, have done. */
export interface Showing {
  /** Its share of the wins. Tied winners split a game. */
  score: Estimate;
  /** A seat's final score, in the games that had a winner. Null if none had. */
  meanScore: Mean | null;
  /** The same for each deal or round. Null too if the game's summary has no stage. */
  perStage: Mean | null;
}

export interface Summary {
  games: number;
  options: Options;
  sides: Sides;
  /** Which way `meanScores` and `perStage` count. */
  best: Best;
  /** Games that its side won outright, for each of the bots. */
  wins: number[];
  /** Games that no side won outright, even if everybody lost. A game of one side has none. */
  draws: number;
  everybodyLost: number;
  /** These three are the parts of each bot's `Showing`. */
  scores: Estimate[];
  meanScores: (Mean | null)[];
  perStage: (Mean | null)[];
  /** How many deals or rounds were played in all. */
  stages: number;
  /** Counts a bot that is named several times as one. */
  byName: Record<string, Showing>;
  /** The share of the wins of the seat that acts first, the one after it, and so on. */
  turnOrder: Estimate[];
  /** With `--cpu-time`, each bot's mean milliseconds for a decision among several actions. */
  cpuMs?: number[];
}

export function summarize(settings: Settings, results: Result[]): Summary {
  const { game, options, sides, bots, lineup } = settings;
  const deals = byDeal(results);
  const seatsOf = (isIts: (bot: number) => boolean) => (result: Result) =>
    range(lineup.length).filter((seat) => isIts(at(result.bout.lineup, seat)));
  const entrants = bots.map((_, index) => seatsOf((bot) => bot === index));
  const namesakes = (name: string) => seatsOf((bot) => bots[bot] === name);
  const showings = entrants.map((seatsIn) => showingOf(seatsIn, sides, deals));
  const outright = results.filter(({ shares }) => shares.includes(1));
  const thoughtsOf = (seatsIn: (result: Result) => Seat[]) =>
    results.flatMap((result) => seatsIn(result).flatMap((seat) => at(result.thoughts, seat)));
  return {
    games: results.length,
    options,
    sides,
    best: game.best ?? 'highest',
    wins: entrants.map((seatsIn) => sum(outright.map((won) => shareOf(seatsIn(won), sides, won)))),
    draws: sides.length > 1 ? results.length - outright.length : 0,
    everybodyLost: results.filter(({ shares }) => sum(shares) === 0).length,
    scores: showings.map(({ score }) => score),
    meanScores: showings.map(({ meanScore }) => meanScore),
    perStage: showings.map(({ perStage }) => perStage),
    stages: sum(results.map(({ stages }) => stages)),
    byName: Object.fromEntries(
      bots.map((name) => [name, showingOf(namesakes(name), sides, deals)]),
    ),
    turnOrder: range(lineup.length).map((place) =>
      estimate(
        deals.map((deal) =>
          deal.map(({ shares, starter }) => at(shares, (starter + place) % shares.length)),
        ),
      ),
    ),
    ...(settings.cpuTime && { cpuMs: entrants.map(thoughtsOf).map(mean) }),
  };
}

function showingOf(seatsIn: (result: Result) => Seat[], sides: Sides, deals: Result[][]): Showing {
  const scoreIn = (result: Result) => mean(seatsIn(result).map((seat) => at(result.scores, seat)));
  const meanPer = (unitsIn: (result: Result) => number) =>
    estimateMean(
      deals
        .map((deal) => deal.filter(({ scores }) => scores.length > 0))
        .map((deal) => ({ total: sum(deal.map(scoreIn)), units: sum(deal.map(unitsIn)) })),
    );
  return {
    score: estimate(deals.map((deal) => deal.map((game) => shareOf(seatsIn(game), sides, game)))),
    meanScore: meanPer(() => 1),
    perStage: meanPer(({ stages }) => stages),
  };
}

/** Partners win one game between them, so each side counts once. */
function shareOf(seats: Seat[], sides: Sides, { shares }: Result): number {
  const own = sides.filter((side) => side.some((seat) => seats.includes(seat)));
  return sum(own.map((side) => at(shares, at(side, 0))));
}

function byDeal(results: Result[]): Result[][] {
  const deals = new Map<number, Result[]>();
  for (const result of results) {
    deals.set(result.bout.seed, [...(deals.get(result.bout.seed) ?? []), result]);
  }
  return [...deals.values()];
}
