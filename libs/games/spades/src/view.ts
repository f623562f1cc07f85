import { totalsOf, trickView, type TrickView } from '@turnstone/cards';
import type { Seat, Viewer } from '@turnstone/engine';
import { isBroken, toAct } from './actions';
import type { Settings } from './options';
import { bagsOf } from './scoring';
import type { Bids, Phase, Row, State } from './state';

export interface View extends TrickView<Row> {
  options: Settings;
  phase: Phase;
  /** Each side's score, by the finished deals: that of seats 0 and 2, then of 1 and 3. */
  totals: readonly number[];
  /** Whether spades may be led. */
  broken: boolean;
  /** The bags that count towards each side's next penalty, by the finished deals. */
  bags: number[];
  dealer: Seat;
  bids: Bids;
}

export function view(state: State, viewer: Viewer): View {
  const { options, phase, dealer, bids } = state;
  return {
    ...trickView(state, viewer),
    options,
    phase,
    toAct: toAct(state),
    totals: totalsOf(state, 2),
    broken: isBroken(state),
    bags: bagsOf(state),
    dealer,
    bids,
  };
}
