export * from './easy';
export * from './levels';
export * from './review';
export type * from './thought';
