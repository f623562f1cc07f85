export type * from './tournament';
