import type { Pushes } from '@turnstone/contracts';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import type { Caller } from '../accounts/caller';

/** Settled once, in the handshake, so that no message needs a session looked up. */
export interface Visitor {
  caller: Caller | undefined;
  address: string;
}

export type SiteServer = Server<DefaultEventsMap, Pushes, DefaultEventsMap, Visitor>;
export type SiteSocket = Socket<DefaultEventsMap, Pushes, DefaultEventsMap, Visitor>;

/** All sockets of one player. */
export const playerRoom = (playerId: string) => `player:${playerId}`;
