import type { TableSummary } from './tables';

/** The seats that a player holds: several if others share their device. */
export function seatsOf({ seats }: Pick<TableSummary, 'seats'>, playerId?: string): number[] {
  return seats.flatMap((seat, index) =>
    'playerId' in seat && seat.playerId === playerId ? [index] : [],
  );
}

export function waitsOn(table: TableSummary, playerId: string): boolean {
  return seatsOf(table, playerId).some((seat) => table.toAct.includes(seat));
}

export function takesPart(table: TableSummary, playerId: string): boolean {
  return table.hostId === playerId || seatsOf(table, playerId).length > 0;
}

export function newestFirst(one: TableSummary, other: TableSummary): number {
  return Date.parse(other.createdAt) - Date.parse(one.createdAt);
}

/** Tables that wait on the player come first, and finished ones last. */
export function byUrgency(tables: TableSummary[], playerId: string): TableSummary[] {
  const place = (table: TableSummary) =>
    waitsOn(table, playerId) ? 0 : { playing: 1, open: 2, finished: 3 }[table.status];
  return tables.toSorted((one, other) => place(one) - place(other) || newestFirst(one, other));
}
