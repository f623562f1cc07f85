import type { Game } from '@turnstone/engine';
import type { Action } from './actions';
import { appealOf } from './appeal/appeal';
import { audit } from './audit';
import { evaluation } from './evaluation/evaluation';
import type { Event } from './events';
import { explain } from './explanations/explain';
import { interchangeable } from './interchangeable';
import { orders } from './orders/orders';
import { rules } from './rules';
import type { State, View } from './state';
import { summaryOf } from './summary';

/** Underlings of Underwing, by Alisha Volkman. `flow.ts` is the place to start reading. */
export const underlings: Game<State, Action, View, Event> = {
  ...rules,
  appeal: appealOf,
  evaluation,
  explain,
  interchangeable,
  firstMover: ({ leader }) => leader,
  summary: summaryOf,
  orders,
  audit,
};
