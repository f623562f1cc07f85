import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/** Time enough to answer the requests that are under way. */
const GRACE_MS = 3000;

/**
 * Closing waits for every connection, and one that is silent or halfway through a request may never
 * end. The function that this returns runs `close`, and cuts off whoever outstays it.
 */
export function watchForStragglers(server: Server): (close: () => Promise<void>) => Promise<void> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  return (close) => {
    const timer = setInterval(() => sockets.forEach((socket) => socket.destroy()), GRACE_MS);
    return close().finally(() => clearInterval(timer));
  };
}
