import type { Game } from '@turnstone/engine';
import { actions, toAct, type Action } from './actions';
import { appeal } from './appeal';
import { audit } from './audit';
import { deal } from './deal';
import { outcome } from './ending';
import type { Event } from './events';
import { refusal } from './refusals';
import { clone, type State } from './state';
import { takeTurn } from './turn';
import { imagine, view, type View } from './view';

export const upAndDown: Game<State, Action, View, Event> = {
  id: 'up-and-down',
  stateVersion: 1,
  players: { min: 2, max: 2 },
  // A player makes about fifty decisions, nearly all of them quick.
  clocks: [
    { bankSeconds: 60, incrementSeconds: 2 },
    { bankSeconds: 180, incrementSeconds: 3 },
    { bankSeconds: 300, incrementSeconds: 10 },
  ],
  setup: (_players, table) => deal(table),
  clone,
  toAct,
  actions,
  refusal,
  apply: takeTurn,
  view,
  imagine,
  outcome,
  appeal,
  audit,
};

export type { Action, Play } from './actions';
export * from './cards';
export type { Event } from './events';
export { limits } from './limits';
export { piles, rivalOf, type Ending, type Pile, type State } from './state';
export type { Counts, View } from './view';
