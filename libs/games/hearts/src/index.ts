export { hearts } from './hearts';
export { rules } from './rules';

export { playableCards, type Action, type Pass } from './actions';
export * from './cards';
export type { Event } from './events';
export { limits } from './limits';
export type { Settings } from './options';
export { orders } from './orders';
export { giverTo, receiverOf } from './passing';
export { whyNotPlay } from './refusals';
export type { Direction, Phase, Row, State } from './state';
export type { View } from './view';
