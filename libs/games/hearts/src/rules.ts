import type { Rules } from '@turnstone/engine';
import { actions, toAct, type Action } from './actions';
import { setup } from './deal';
import type { Event } from './events';
import { imagine } from './imagine';
import { limits } from './limits';
import { options } from './options';
import { refusal } from './refusals';
import { outcome } from './scoring';
import { clone, type State } from './state';
import { apply } from './turn';
import { view, type View } from './view';

/** All that it takes to play. A board imports this, so that no page carries what only bots need. */
export const rules: Rules<State, Action, View, Event> = {
  id: 'hearts',
  name: 'Hearts',
  stateVersion: 1,
  players: { min: limits.seats, max: limits.seats },
  // A game to 100 is about 170 decisions for each player, so the increment matters most.
  clocks: [
    { bankSeconds: 120, incrementSeconds: 3 },
    { bankSeconds: 180, incrementSeconds: 5 },
    { bankSeconds: 300, incrementSeconds: 10 },
  ],
  options,
  best: 'lowest',
  setup,
  clone,
  toAct,
  actions,
  refusal,
  apply,
  view,
  imagine,
  outcome,
};
