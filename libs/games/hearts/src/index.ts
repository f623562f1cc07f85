export { hearts } from './hearts';
export { rules } from './rules';

export { playableCards, type Action } from './actions';
export type { Explanation } from './bot/explain';
export * from './cards';
export type { Event } from './events';
export { limits } from './limits';
export { giverTo, receiverOf } from './passing';
export type { Row, State } from './state';
export type { View } from './view';

// For the tool that fits the bots' weights.
export type { Choice } from './bot/choice';
export { Playout } from './bot/playout';
export { PARTS_OF_A_POINT } from './bot/policy';
export { Position } from './bot/position';
export { TABLE_NAMES, tables } from './bot/tables';
