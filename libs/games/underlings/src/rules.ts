import type { Rules } from '@turnstone/engine';
import type { Action } from './actions';
import { actionsOf } from './choices';
import { copyState } from './copy';
import type { Event } from './events';
import { advance, decide } from './flow';
import { OPTIONS } from './options';
import { refusalOf } from './refusals/refusal';
import { outcomeOf } from './scoring';
import { setUp } from './setup';
import type { State, View } from './state';
import { PLAYERS } from './table-size';
import { imagine, viewOf } from './view';

/** All that it takes to play. A tutorial imports this, so that no page carries what only bots need. */
export const rules: Rules<State, Action, View, Event> = {
  id: 'underlings',
  name: 'Underlings of Underwing',
  stateVersion: 1,
  players: PLAYERS,
  // A player makes 65 to 90 decisions, and a few of them take real thought.
  clocks: [
    { bankSeconds: 300, incrementSeconds: 5 },
    { bankSeconds: 600, incrementSeconds: 10 },
    { bankSeconds: 1200, incrementSeconds: 20 },
  ],
  options: OPTIONS,
  setup: (players, table, options) => setUp(players, table, { options }),
  clone: copyState,
  toAct: ({ decision }) => (decision ? [decision.seat] : []),
  actions: actionsOf,
  refusal: refusalOf,
  apply(state, _seat, action, table) {
    decide(state, action, table);
    advance(state, table);
  },
  view: viewOf,
  imagine,
  outcome: outcomeOf,
};
