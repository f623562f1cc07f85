import { dealAgain, emptyTable } from '@turnstone/cards';
import type { Context, Options, Seat } from '@turnstone/engine';
import type { Event } from './events';
import { limits } from './limits';
import type { Settings } from './options';
import { seatAfter } from './sides';
import type { Row, State } from './state';

export function setup(seats: number, table: Context<Event>, options: Options): State {
  const state: State = {
    ...emptyTable<Row>(seats),
    options: { ...options } as Settings,
    phase: 'bidding',
    dealer: 0,
    bids: [],
  };
  deal(state, table.random.below(seats), table);
  return state;
}

export function deal(state: State, dealer: Seat, table: Context<Event>): void {
  dealAgain(state, limits.hand, table.random);
  state.phase = 'bidding';
  state.dealer = dealer;
  state.bids = state.hands.map(() => null);
  state.trick = { leader: seatAfter(dealer), cards: [] };
  table.reveal();
  table.emit({ type: 'dealt', deal: state.deal, dealer });
}
