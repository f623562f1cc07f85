export { Log } from './log';
export type { GameEvent, Kit, TableContext } from './table-context';
export { TablePage } from './table-page';
export { useScrollToSuggestion } from './use-scroll-to-suggestion';
export { useWakeLock } from './use-wake-lock';
