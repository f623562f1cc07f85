import { call, Connection, type Call } from '@turnstone/client';
import type { Pushes, RouteName } from '@turnstone/contracts';

export const site = { url: '' };
let socket: Connection | undefined;
let followClub: Pushes['club:changed'] | undefined;
let socketUserId: string | null | undefined;

export function api<Name extends RouteName>(route: Name, request?: Call<Name>) {
  return call(site, route, request);
}

/** The tab's one connection, opened when a page first needs it. */
export function connection(): Connection {
  if (socket) return socket;
  const opened = (socket = new Connection(site));
  opened.on('club:changed', (club) => followClub?.(club));
  return opened;
}

/** Unlike `connection().on`, it opens no connection: a site by invitation would refuse a visitor's. */
export function onClubChange(listener: Pushes['club:changed']): void {
  followClub = listener;
}

/** A socket is authenticated only as it connects, so it must reconnect when the user changes. */
export function setSocketUser(playerId: string | null): void {
  if (socketUserId !== undefined && socketUserId !== playerId) socket?.reconnect();
  socketUserId = playerId;
}
