import { RedisAdapter } from '@socket.io/redis-adapter';
import type { Pushes } from '@turnstone/contracts';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import type { Caller } from '../accounts/caller';
import type { Link } from './link';

/** Settled once, in the handshake, so that no message needs a session looked up. */
export interface Visitor {
  caller: Caller | undefined;
  address: string;
  /** Their place among the readers: see `ReadQueue`. */
  lane: string;
  link: Link;
}

export type SiteServer = Server<DefaultEventsMap, Pushes, DefaultEventsMap, Visitor>;
export type SiteSocket = Socket<DefaultEventsMap, Pushes, DefaultEventsMap, Visitor>;

/** All sockets of one player. */
export const playerRoom = (playerId: string) => `player:${playerId}`;

/**
 * Those in any of `rooms`, or nothing if there can't be any. socket.io would encode a message even
 * for nobody, and takes no room at all to mean everybody.
 */
export function anyoneIn(server: SiteServer, rooms: string[]) {
  const { adapter } = server.sockets;
  const mayHear = (room: string) => adapter.rooms.has(room) || adapter instanceof RedisAdapter;
  return rooms.some(mayHear) ? server.to(rooms) : undefined;
}
