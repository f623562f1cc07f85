import { call, Connection, type Call } from '@turnstone/client';
import type { RouteName } from '@turnstone/contracts';

export const site = { url: '' };
let socket: Connection | undefined;
let introducedAs: string | null | undefined;

export function api<Name extends RouteName>(route: Name, request?: Call<Name>) {
  return call(site, route, request);
}

/** The tab's one connection, opened when a page first needs it. */
export function connection(): Connection {
  return (socket ??= new Connection(site));
}

/** A socket learns whose it is only as it connects, so it starts again for a different player. */
export function reintroduce(playerId: string | null): void {
  if (introducedAs !== undefined && introducedAs !== playerId) socket?.reconnect();
  introducedAs = playerId;
}
