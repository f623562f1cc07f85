import type { TableSummary, Viewer } from '@turnstone/contracts';

/** Everybody who watches a table. */
export const tableRoom = (tableId: string) => `table:${tableId}`;

/**
 * Those who watch it through one seat, or as spectators. A seat's room bears its player's id too, so
 * whoever had that seat before the start hears nothing of it, on any node.
 */
export function audienceRoom(
  { id, seats }: Pick<TableSummary, 'id' | 'seats'>,
  viewer: Viewer,
): string {
  const holder = viewer === 'spectator' ? undefined : seats[viewer];
  return `audience:${id}:${viewer}:${holder && 'playerId' in holder ? holder.playerId : ''}`;
}

export function tablesAmong(rooms: Set<string>): string[] {
  return [...rooms].flatMap((room) => /^table:(.+)/.exec(room)?.[1] ?? []);
}

export function roomsOfTable(rooms: Set<string>, tableId: string): string[] {
  return [...rooms].filter(
    (room) => room === tableRoom(tableId) || room.startsWith(`audience:${tableId}:`),
  );
}
