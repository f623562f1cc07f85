import type { Card, ScoreRow, TrickTable } from '@turnstone/cards';
import type { Seat } from '@turnstone/engine';
import type { Settings } from './options';

export type Phase = 'passing' | 'playing' | 'over';

/** Where cards are passed. A seat's left is the next seat. */
export type Direction = 'left' | 'right' | 'across' | 'none';

export interface Row extends ScoreRow {
  /** How many hearts each seat took. */
  readonly hearts: readonly number[];
  /** Who took the queen of spades. */
  readonly queen: Seat;
  /** Who took the jack of diamonds, if it counts. */
  readonly jack: Seat | null;
  /** Who shot the moon, if anybody did. */
  readonly moon: Seat | null;
}

/** While cards are passed, `trick.leader` means nothing: who holds the two of clubs is a secret. */
export interface State extends TrickTable<Row> {
  options: Settings;
  phase: Phase;
  /** What each seat has chosen to pass in this deal. A card leaves its hand as it is chosen. */
  passed: (readonly Card[])[];
}

export function clone(state: State): State {
  return { ...state, hands: [...state.hands], passed: [...state.passed] };
}
