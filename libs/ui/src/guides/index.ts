export * from './article';
export * from './coach';
