export * from './api';
export * from './connection';
export * from './live-lobby';
export * from './live-table';
export * from './store';
