import type { Game } from '@turnstone/engine';
import type { Action } from './actions';
import { audit } from './audit';
import { appeal } from './bot/appeal';
import { evaluation } from './bot/evaluation';
import { explain } from './bot/explain';
import { search } from './bot/search';
import type { Event } from './events';
import { interchangeable } from './interchangeable';
import { orders } from './orders';
import { rules } from './rules';
import type { State } from './state';
import { summary } from './summary';
import type { View } from './view';

export const hearts: Game<State, Action, View, Event> = {
  ...rules,
  appeal,
  evaluation,
  search,
  explain,
  interchangeable,
  summary,
  orders,
  audit,
};
