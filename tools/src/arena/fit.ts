import {
  at,
  mostAppealing,
  range,
  seededRandom,
  silentTable,
  withDefaults,
} from '@turnstone/engine';
import { assetsOf, MILESTONES, milestoneShares, scoresOf, underlings } from '@turnstone/underlings';
import type { Assets, Worths } from '@turnstone/underlings';
import { dot, LeastSquares } from './least-squares';

// Prints libs/games/underlings/src/evaluation/worths.json: the worths of assets that best predict
// the gaps between final scores, in games that are played by the rule of thumb.

const GAMES = 12_000;
const GAMES_FOR_SPREAD = 1000;
/** Far from the arena's seeds, so that it never tests on the games that were fitted. */
const FIRST_SEED = 900_000_000;
const OPTIONS = withDefaults(underlings);

/** One seat as a stage begins. The inputs and the target are gaps to the next seat. */
interface Example {
  shares: number[];
  inputs: number[];
  target: number;
}

const NAMES = Object.keys(
  at(assetsOf(underlings.setup(2, silentTable(seededRandom(0)), OPTIONS)), 0),
) as (keyof Assets)[];

console.log(JSON.stringify({ duel: fit([2]), crowd: fit([3, 4, 4, 5]) }));

function fit(tableSizes: number[]): Worths {
  const examplesOf = (game: number) =>
    examplesFrom(at(tableSizes, game % tableSizes.length), FIRST_SEED + game);

  const regression = new LeastSquares(NAMES.length * MILESTONES.length);
  for (const game of range(GAMES)) {
    for (const { inputs, target } of examplesOf(game)) regression.add(inputs, target);
  }
  const weights = regression.weights();
  const unseen = range(GAMES_FOR_SPREAD).flatMap((game) => examplesOf(GAMES + game));

  const rounded = (values: number[]) => values.map((value) => Number(value.toFixed(2)));
  const worths = NAMES.map((name, index) => [
    name,
    rounded(weights.slice(index * MILESTONES.length, (index + 1) * MILESTONES.length)),
  ]);
  return { ...Object.fromEntries(worths), spread: rounded(spreads(unseen, weights)) } as Worths;
}

/**
 * At each milestone, the scale of the logistic distribution with the variance of the forecasts'
 * errors.
 */
function spreads(examples: Example[], weights: number[]): number[] {
  const misses = examples.map(({ inputs, target }) => (dot(inputs, weights) - target) ** 2);
  return MILESTONES.map((_, milestone) => {
    const shares = examples.map((example) => at(example.shares, milestone));
    const variance = dot(shares, misses) / shares.reduce((sum, share) => sum + share);
    return Math.sqrt(3 * variance) / Math.PI;
  });
}

function examplesFrom(players: number, seed: number): Example[] {
  const { stages, end } = play(players, seed);
  const totals = scoresOf(end).map(({ total }) => total);
  return stages.flatMap(({ assets, shares }) =>
    range(players - 1).map((seat) => {
      const gapIn = (name: keyof Assets) => at(assets, seat)[name] - at(assets, seat + 1)[name];
      const inputs: number[] = [];
      for (const gap of NAMES.map(gapIn)) for (const share of shares) inputs.push(share * gap);
      return { shares, inputs, target: at(totals, seat) - at(totals, seat + 1) };
    }),
  );
}

function play(players: number, seed: number) {
  const random = seededRandom(seed);
  const table = silentTable(random);
  const state = underlings.setup(players, table, OPTIONS);
  const stages = [];
  while (state.decision) {
    if ((underlings.evaluation?.stage(state) ?? 0) > stages.length) {
      stages.push({ assets: assetsOf(state), shares: milestoneShares(state) });
    }
    const { seat } = state.decision;
    underlings.apply(state, seat, mostAppealing(underlings, state, seat, random), table);
  }
  return { stages, end: state };
}
