export * from './appeal';
export type * from './game';
export * from './lists';
export * from './outcome';
export * from './random';
export * from './refusal';
export * from './step';
export * from './upgrade';
