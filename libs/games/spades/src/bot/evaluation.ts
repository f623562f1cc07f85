import { totalsOf } from '@turnstone/cards';
import { at, range, type Evaluation } from '@turnstone/engine';
import { limits } from '../limits';
import { bagsOf } from '../scoring';
import { sideIndexOf } from '../sides';
import type { State } from '../state';

/** What a side does in an ordinary deal, as normal bots play. `spread` is that of the gap. */
const A_DEAL = { points: 60, bags: 1.3, spread: 45 };

/** How a game stands between two deals, for the side of seat 0. */
export interface Outlook {
  /** With the penalties that each side's bags are likely to bring. */
  lead: number;
  spread: number;
}

/** `totals` and `bags` are by side, in a game that goes on. */
export function outlookOf(
  totals: readonly number[],
  bags: readonly number[],
  target: number,
): Outlook {
  const [own, other] = [at(totals, 0), at(totals, 1)];
  const deals = Math.max(1, (target - Math.max(own, other)) / A_DEAL.points + 0.5);
  const penalties = penaltiesAhead(at(bags, 1), deals) - penaltiesAhead(at(bags, 0), deals);
  return {
    lead: own - other + penalties * limits.bagPenalty,
    spread: A_DEAL.spread * Math.sqrt(deals),
  };
}

/** How many times a side can expect to be penalized. It takes more care as it nears the limit. */
function penaltiesAhead(bags: number, deals: number): number {
  const excess = (bags + A_DEAL.bags * deals - limits.bags) / Math.sqrt(deals);
  return logistic(excess) + logistic(excess - limits.bags / Math.sqrt(deals));
}

export function logistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

export const evaluation: Evaluation<State> = {
  stage: ({ deal }) => deal,
  horizon: 1,
  forecast(state) {
    const { lead, spread } = outlookOf(totalsOf(state, 2), bagsOf(state), state.options.target);
    const scores = range(limits.seats).map((seat) => (sideIndexOf(seat) === 0 ? lead : 0));
    return { scores, spread };
  },
};
