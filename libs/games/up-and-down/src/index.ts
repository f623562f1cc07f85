export { rules } from './rules';
export { upAndDown } from './up-and-down';

export type { Action, Play } from './actions';
export * from './cards';
export type { Event } from './events';
export type { Explanation } from './explain';
export { limits } from './limits';
export { piles, rivalOf, type Ending, type Pile, type State } from './state';
export type { View } from './view';
