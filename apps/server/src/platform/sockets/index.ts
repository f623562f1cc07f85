export { measureLink } from './link';
export { broadcastDirectly, dropIfNotReading } from './outflow';
export { SocketAdapter } from './socket-adapter';
export { anyoneIn, type SiteServer } from './sockets';
