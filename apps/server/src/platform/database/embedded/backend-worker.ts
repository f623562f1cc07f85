import { LocalBackend, type Home } from './backend';

// What the database's thread runs.

const backend = new LocalBackend();

export const start = (home: Home) => backend.start(home);
export const exchange = (messages: Uint8Array) => backend.exchange(messages);
export const close = () => backend.close();
