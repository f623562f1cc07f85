export * from './analysis';
export * from './chances';
export * from './judge';
export * from './levels';
export type { Viewpoint } from './options';
export type { Effort, Thought } from './thought';
