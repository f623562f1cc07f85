export * from './easy';
