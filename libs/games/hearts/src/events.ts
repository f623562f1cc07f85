import type { Card, TrickEvent } from '@turnstone/cards';
import type { Seat } from '@turnstone/engine';
import type { Direction, Row } from './state';

export type Event =
  | TrickEvent<Row, { direction: Direction }, { points: number }>
  /** A seat has now chosen `count` cards to pass. Only it hears which `card`. */
  | { type: 'chose'; seat: Seat; count: number; card?: Card }
  /** Everybody has chosen, and the cards change hands. */
  | { type: 'exchanged'; direction: Direction }
  /** Only `seat` hears this. */
  | { type: 'received'; seat: Seat; from: Seat; cards: readonly Card[] };
