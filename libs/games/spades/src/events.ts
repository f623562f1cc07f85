import type { TrickEvent } from '@turnstone/cards';
import type { Seat } from '@turnstone/engine';
import type { Row } from './state';

/** `breaksNil` marks the first trick of a seat that bid nil. */
export type Event =
  | TrickEvent<Row, { dealer: Seat }, { breaksNil: boolean }>
  | { type: 'bid'; seat: Seat; tricks: number };
