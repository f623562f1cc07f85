export { Recovery } from './recovery';
export { TvPage } from './tv-page';
