import type { Game } from '@turnstone/engine';
import type { Action } from './actions';
import { appeal } from './appeal/appeal';
import { audit } from './audit';
import type { Event } from './events';
import { explain } from './explain';
import { rules } from './rules';
import type { State } from './state';
import { summary } from './summary';
import type { View } from './view';

export const upAndDown: Game<State, Action, View, Event> = {
  ...rules,
  appeal,
  explain,
  firstMover: ({ turn }) => turn,
  summary,
  audit,
};
