import type { Game } from '@turnstone/engine';
import type { Action } from './actions';
import { audit } from './audit';
import { appeal } from './bot/appeal';
import type { Event } from './events';
import { writeMat } from './mat';
import { orders } from './orders';
import { rules } from './rules';
import type { State } from './state';
import { summary } from './summary';
import type { View } from './view';

export const backgammon: Game<State, Action, View, Event> = {
  ...rules,
  appeal,
  summary,
  orders,
  formats: [{ extension: 'mat', write: writeMat }],
  audit,
};
