import { RedisAdapter } from '@socket.io/redis-adapter';
import type { Pushes } from '@turnstone/contracts';
import type { DefaultEventsMap, Server } from 'socket.io';

export type SiteServer = Server<DefaultEventsMap, Pushes>;

/**
 * Those in any of `rooms`, or nothing if there can't be any. socket.io would encode a message even
 * for nobody, and takes no room at all to mean everybody.
 */
export function anyoneIn(server: SiteServer, rooms: string[]) {
  const { adapter } = server.sockets;
  const mayHear = (room: string) => adapter.rooms.has(room) || adapter instanceof RedisAdapter;
  return rooms.some(mayHear) ? server.to(rooms) : undefined;
}
