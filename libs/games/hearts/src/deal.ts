import { dealAgain, emptyTable } from '@turnstone/cards';
import type { Context, Options } from '@turnstone/engine';
import { TWO_OF_CLUBS } from './cards';
import type { Event } from './events';
import { limits } from './limits';
import type { Settings } from './options';
import { directionOf } from './passing';
import type { Row, State } from './state';

export function setup(seats: number, table: Context<Event>, options: Options): State {
  const state: State = {
    ...emptyTable<Row>(seats),
    options: { ...options } as Settings,
    phase: 'passing',
    passed: [],
  };
  deal(state, table);
  return state;
}

export function deal(state: State, table: Context<Event>): void {
  dealAgain(state, limits.hand, table.random);
  state.passed = state.hands.map(() => []);
  state.phase = 'passing';
  const direction = directionOf(state);
  table.reveal();
  table.emit({ type: 'dealt', deal: state.deal, direction });
  if (direction === 'none') beginPlay(state);
}

export function beginPlay(state: State): void {
  state.phase = 'playing';
  state.trick = { leader: state.hands.findIndex((hand) => hand.includes(TWO_OF_CLUBS)), cards: [] };
}
