import type { Seat } from '@turnstone/engine';
import type { Card } from './cards';
import type { Ending, Pair, Pile } from './state';

/** The optional fields name hidden cards, and are there only in what their owner hears. */
export type Event =
  | { type: 'dealt'; starter: Seat; piles: Pair<Card> }
  | { type: 'played'; seat: Seat; card: Card; pile: Pile; covered: Card }
  | { type: 'drew'; seat: Seat; card?: Card }
  | { type: 'mixed'; seat: Seat; hand?: Card[] }
  | { type: 'passed'; seat: Seat }
  | { type: 'ended'; ending: Ending };
