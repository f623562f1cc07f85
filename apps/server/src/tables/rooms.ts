import type { Viewer } from '@turnstone/contracts';

/** Everybody who watches a table. */
export const tableRoom = (tableId: string) => `table:${tableId}`;

/** Those who watch it through one seat, or as spectators. */
export const audienceRoom = (tableId: string, viewer: Viewer) => `audience:${tableId}:${viewer}`;

export function tablesAmong(rooms: Set<string>): string[] {
  return [...rooms].flatMap((room) => /^table:(.+)/.exec(room)?.[1] ?? []);
}

export function roomsOfTable(rooms: Set<string>, tableId: string): string[] {
  return [...rooms].filter(
    (room) => room === tableRoom(tableId) || room.startsWith(`audience:${tableId}:`),
  );
}
