import { at, type Seat } from '@turnstone/engine';
import type { Action, Card, Event, Pile, View } from '@turnstone/up-and-down';

/** Names a thing on the table, as its `data-spot`, so that it can be marked, focused or flown. */
export type Spot =
  | Card
  | `pile-${Pile}`
  | `stack-${Seat}`
  | `name-${Seat}`
  /** The viewer's button that mixes or passes. */
  | 'mix-or-pass'
  /** A face-down card in a hand, counted from 0. */
  | `back-${Seat}-${number}`;

/** How many cards of a seat's hand the viewer sees from behind. */
export function backsIn(view: View, seat: Seat): number {
  return at(view.players, seat).handCount - (seat === view.seat ? view.hand.length : 0);
}

/** What `seat` clicks to take an action, with the `lifted` card in hand if there is one. */
export function namedBy(action: Action, seat: Seat, lifted?: Card): Spot[] {
  switch (action.type) {
    case 'play':
      // A click on the pile would play the lifted card, so it is marked for the right one only.
      return lifted && lifted !== action.card
        ? [action.card]
        : [action.card, `pile-${action.pile}`];
    case 'draw':
      return [`stack-${seat}`];
    case 'mix':
    case 'pass':
      return ['mix-or-pass'];
  }
}

export function touchedBy(event: Event): Spot[] {
  switch (event.type) {
    case 'dealt':
      return ['pile-0', 'pile-1', `name-${event.starter}`];
    case 'played':
      return [`pile-${event.pile}`, `name-${event.seat}`];
    case 'drew':
      return [`stack-${event.seat}`, ...(event.card ? [event.card] : [])];
    case 'mixed':
      return [`stack-${event.seat}`, ...(event.hand ?? [])];
    case 'passed':
      return [`name-${event.seat}`];
    case 'ended':
      return [];
  }
}
