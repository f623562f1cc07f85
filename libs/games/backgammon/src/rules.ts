import type { Rules } from '@turnstone/engine';
import { actions, toAct, type Action } from './actions';
import { diceIn } from './dice';
import type { Event } from './events';
import { options } from './options';
import { refusal } from './refusals';
import { outcome } from './scoring';
import { clone, type State } from './state';
import { apply, setup } from './turn';
import { view, type View } from './view';

/** All that it takes to play. A board imports this, so that no page carries the bot's network. */
export const rules: Rules<State, Action, View, Event> = {
  id: 'backgammon',
  name: 'Backgammon',
  stateVersion: 1,
  players: { min: 2, max: 2 },
  // Tournaments give 12 seconds a turn and 2 minutes a point: the last two are for 3 and 7 points.
  clocks: [
    { bankSeconds: 60, incrementSeconds: 0, delaySeconds: 8 },
    { bankSeconds: 360, incrementSeconds: 0, delaySeconds: 12 },
    { bankSeconds: 840, incrementSeconds: 0, delaySeconds: 12 },
  ],
  options,
  best: 'highest',
  setup,
  clone,
  toAct,
  actions,
  refusal,
  apply,
  view,
  imagine: clone,
  outcome,
  continuesTurn: ({ type }, { dice }) => type === 'concede' || (type === 'roll' && dice !== null),
  diceIn,
};
