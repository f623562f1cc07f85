import { at, range, type Evaluation, type Forecast } from '@turnstone/engine';
import { BALANCE_BONUS } from '../scoring';
import type { Position } from '../state';
import { roundsLeft } from '../table-size';
import { assetsOf, type Assets } from './assets';
import fitted from './worths.json' with { type: 'json' };

/** The numbers of rounds left for which worths are given. Between them, a worth changes evenly. */
export const MILESTONES = [0, 1, 3, 7, 14];

/** For each of the `MILESTONES`: the points that one of each asset is worth, and the spread. */
export type Worths = Record<keyof Assets | 'spread', number[]>;

// Fitted to the normal bot's games by tools/src/arena/fit.ts.
const WORTHS: Record<'duel' | 'crowd', Worths> = fitted;

export const evaluation: Evaluation<Position> = {
  // A stage begins once the draws are made, when errands in the Field have turned into elements.
  stage: ({ round, phase }) => (phase === 'draw' ? round - 1 : round),
  forecast,
};

function forecast(position: Position): Forecast {
  const worths = position.players.length < BALANCE_BONUS.minPlayers ? WORTHS.duel : WORTHS.crowd;
  const shares = milestoneShares(position);
  const now = (values: number[]) =>
    values.reduce((sum, value, index) => sum + value * at(shares, index), 0);

  const assets = assetsOf(position);
  const scores = assets.map(() => 0);
  for (const name of Object.keys(at(assets, 0)) as (keyof Assets)[]) {
    const worth = now(worths[name]);
    assets.forEach((own, seat) => (scores[seat] = at(scores, seat) + worth * own[name]));
  }
  return { scores, spread: now(worths.spread) };
}

/** How much each of the `MILESTONES` counts in a position. The shares add up to 1. */
export function milestoneShares(position: Position): number[] {
  const left = roundsLeft(position);
  const above = Math.max(
    1,
    MILESTONES.findIndex((milestone) => milestone >= left),
  );
  const [from, to] = [at(MILESTONES, above - 1), at(MILESTONES, above)];
  const share = (left - from) / (to - from);
  return range(MILESTONES.length)
    .fill(0)
    .with(above - 1, 1 - share)
    .with(above, share);
}
