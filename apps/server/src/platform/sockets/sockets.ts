import type { Pushes } from '@turnstone/contracts';
import type { DefaultEventsMap, Server } from 'socket.io';
import type { SharedRooms } from '../redis';

export type SiteServer = Server<DefaultEventsMap, Pushes>;

type Audience = Pick<ReturnType<SiteServer['to']>, 'emit'>;

const isShared = (adapter: object): adapter is SharedRooms => 'occupiedAmong' in adapter;

/**
 * Those in any of `rooms`, which must have no socket in common, or nothing if there can't be any:
 * socket.io would encode a message even for nobody. Each room is told by itself, since a broadcast
 * to several would reach every node.
 */
export function anyoneIn(server: SiteServer, rooms: string[]): Audience | undefined {
  const { adapter } = server.sockets;
  const mayHear = isShared(adapter) ? rooms : rooms.filter((room) => adapter.rooms.has(room));
  if (mayHear.length === 0) return undefined;
  return {
    emit(name, ...message) {
      for (const room of new Set(mayHear)) server.to(room).emit(name, ...message);
      return true;
    },
  };
}

/** Those of `rooms` that have a socket, on any node. It fails while Redis is away. */
export async function occupiedAmong(server: SiteServer, rooms: string[]): Promise<Set<string>> {
  const { adapter } = server.sockets;
  return new Set(
    isShared(adapter)
      ? await adapter.occupiedAmong(rooms)
      : rooms.filter((room) => adapter.rooms.has(room)),
  );
}
