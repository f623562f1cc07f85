import type { ScoreRow, TrickTable } from '@turnstone/cards';
import type { Seat } from '@turnstone/engine';
import type { Settings } from './options';

export type Phase = 'bidding' | 'playing' | 'over';

export const NIL = 0;

/** In seat order, and null for a seat that has yet to bid. */
export type Bids = readonly (number | null)[];

/** How a side's points for a deal add up: `contractPoints + nilPoints + bags + bagPenalty`. */
export interface SideScore {
  /** The partners' bids together. */
  readonly contract: number;
  /** The tricks that count towards it, which a nil bidder's don't. */
  readonly tricks: number;
  /** Below 0 if the contract failed. */
  readonly contractPoints: number;
  readonly nilPoints: number;
  /** The bags of this deal, each worth a point. */
  readonly bags: number;
  /** 0 or less. */
  readonly bagPenalty: number;
  /** The bags that count towards the next penalty, from 0 to 9. */
  readonly bagsCarried: number;
}

export interface Row extends ScoreRow {
  /** In seat order, as is `tricksWon`. */
  readonly bids: readonly number[];
  readonly tricksWon: readonly number[];
  readonly sides: readonly SideScore[];
}

export interface State extends TrickTable<Row> {
  options: Settings;
  phase: Phase;
  dealer: Seat;
  bids: Bids;
}

export function clone(state: State): State {
  return { ...state, hands: [...state.hands] };
}
