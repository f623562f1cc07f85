import { seededRandom, silentTable, type Seat } from '@turnstone/engine';
import type { Action } from './actions';
import { actionsOf } from './choices';
import type { Decision } from './decision';
import { advance, decide } from './flow';
import type { View } from './state';
import { imagine } from './view';

// A table's page asks these instead of `rules`, and so carries neither set-up nor refusals.

export function legalActions(view: View, seat: Seat): Action[] {
  // What is legal never depends on the hidden cards, so any deal will do.
  return actionsOf(imagine(view, seededRandom(0)), seat);
}

/** What is asked next after an action, in one deal of the hidden cards. */
export function decisionAfter(view: View, action: Action): Decision | null {
  const table = silentTable(seededRandom(0));
  const state = imagine(view, table.random);
  decide(state, action, table);
  advance(state, table);
  return state.decision;
}
