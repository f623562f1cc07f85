import { call, Connection, type Call } from '@turnstone/client';
import type { RouteName } from '@turnstone/contracts';

export const site = { url: '' };
let socket: Connection | undefined;
let socketUserId: string | null | undefined;

export function api<Name extends RouteName>(route: Name, request?: Call<Name>) {
  return call(site, route, request);
}

/** The tab's one connection, opened when a page first needs it. */
export function connection(): Connection {
  return (socket ??= new Connection(site));
}

/** A socket is authenticated only as it connects, so it must reconnect when the user changes. */
export function setSocketUser(playerId: string | null): void {
  if (socketUserId !== undefined && socketUserId !== playerId) socket?.reconnect();
  socketUserId = playerId;
}
