export * from './board';
export * from './button';
export * from './clipboard';
export * from './dialog';
export * from './emblem';
export * from './fields';
export * from './locales';
export * from './listing';
