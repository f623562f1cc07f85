export { measureLink } from './link';
export { dropIfNotReading } from './slow-readers';
export { SocketAdapter } from './socket-adapter';
export { anyoneIn, type SiteServer } from './sockets';
