export * from './api';
export * from './connection';
export * from './cuts';
export * from './live-chat';
export * from './live-event';
export * from './live-lobby';
export * from './live-table';
export * from './store';
export type { TableState } from './table-state';
