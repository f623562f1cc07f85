import { totalsOf } from '@turnstone/cards';
import type { Evaluation, Seat } from '@turnstone/engine';
import { limits } from '../limits';
import { endsGame } from '../scoring';
import type { State } from '../state';

/** The forecast's `spread` for one deal. It grows with the root of the number of deals. */
const SPREAD_OF_A_DEAL = 6;
/** About how fast the highest score rises. */
const POINTS_A_DEAL = 9;

/** Between deals, the totals are all that there is to know. */
export const evaluation: Evaluation<State> = {
  stage: ({ deal }) => deal,
  horizon: 1,
  forecast(state) {
    const totals = totalsOf(state, limits.seats);
    return {
      scores: totals.map((total) => -total),
      spread: spreadAt(totals, state.options.target),
    };
  },
};

/** A seat's chance of winning the game, given everybody's totals after a deal. */
export function winningChance(totals: readonly number[], seat: Seat, target: number): number {
  const own = totals[seat] ?? 0;
  if (endsGame({ totals }, target)) {
    return own > Math.min(...totals) ? 0 : 1 / totals.filter((total) => total === own).length;
  }
  const spread = spreadAt(totals, target);
  return 1 / totals.reduce((odds, total) => odds + Math.exp((own - total) / spread), 0);
}

function spreadAt(totals: readonly number[], target: number): number {
  const dealsLeft = 1 + Math.max(0, target - Math.max(...totals)) / POINTS_A_DEAL;
  return SPREAD_OF_A_DEAL * Math.sqrt(dealsLeft);
}
