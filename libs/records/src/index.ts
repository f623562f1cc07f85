export * from './bad-record';
export * from './chance';
export * from './deal';
export * from './log-entry';
export * from './read-record';
export * from './game-replay';
export * from './results';
export * from './verify';
