export * from './play';
export * from './situation';
