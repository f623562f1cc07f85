export * from './chances';
export * from './judge';
export * from './levels';
export type { Effort, Thought } from './thought';
