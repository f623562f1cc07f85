export { PlayerField } from './player-field';
export { usePlayerSearch } from './use-player-search';
