import type { Rules } from '@turnstone/engine';
import { actions, toAct, type Action } from './actions';
import { deal } from './deal';
import { outcome } from './ending';
import type { Event } from './events';
import { refusal } from './refusals';
import { clone, type State } from './state';
import { takeTurn } from './turn';
import { imagine, view, type View } from './view';

/** All that it takes to play. A board imports this, so that no page carries what only bots need. */
export const rules: Rules<State, Action, View, Event> = {
  id: 'up-and-down',
  name: 'Up and Down',
  stateVersion: 1,
  players: { min: 2, max: 2 },
  best: 'lowest',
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
};
