import { auditTable } from '@turnstone/cards';
import { at, type Game } from '@turnstone/engine';
import type { Action } from './actions';
import { appeal } from './bot/appeal';
import { evaluation } from './bot/evaluation';
import { explain } from './bot/explain';
import { search } from './bot/search';
import type { Event } from './events';
import { interchangeable } from './interchangeable';
import { limits } from './limits';
import { orders } from './orders';
import { rules } from './rules';
import type { State } from './state';
import { summary } from './summary';
import type { View } from './view';

export const spades: Game<State, Action, View, Event> = {
  ...rules,
  appeal,
  evaluation,
  search,
  explain,
  interchangeable,
  firstMover: (start) => at(rules.toAct(start), 0),
  summary,
  orders,
  audit: (state) => auditTable(state, limits.hand),
};
