export { measureLink } from './link';
export { dropIfNotReading } from './slow-readers';
export { SocketAdapter } from './socket-adapter';
export { anyoneIn, occupiedAmong, type SiteServer } from './sockets';
