export * from './board';
export * from './button';
export * from './dialog';
export * from './emblem';
