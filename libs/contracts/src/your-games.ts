import type { TableSummary } from './tables';

/** The indices of the items that pass. Every move asks several times, and `flatMap` is slow. */
export function placesOf<Item>(
  items: readonly Item[],
  passes: (item: Item, index: number) => boolean,
): number[] {
  const places: number[] = [];
  items.forEach((item, index) => passes(item, index) && places.push(index));
  return places;
}

/** The seats that a player holds: several if others share their device. */
export function seatsOf({ seats }: Pick<TableSummary, 'seats'>, playerId?: string): number[] {
  return placesOf(seats, (seat) => 'playerId' in seat && seat.playerId === playerId);
}

/** The open seat that only this player may take, if there is one. */
export function seatKeptFor({ seats }: Pick<TableSummary, 'seats'>, playerId?: string) {
  const index = seats.findIndex((seat) => 'keptFor' in seat && seat.keptFor?.playerId === playerId);
  return index < 0 ? undefined : index;
}

/** The ids of those for whom seats are kept. */
export function invitedTo({ seats }: Pick<TableSummary, 'seats'>): string[] {
  return seats.flatMap((seat) => ('keptFor' in seat && seat.keptFor?.playerId) || []);
}

/** The ids of all who hold a seat, each once. */
export function playersAt({ seats }: Pick<TableSummary, 'seats'>): string[] {
  return [...new Set(seats.flatMap((seat) => ('playerId' in seat ? seat.playerId : [])))];
}

/** Whether one seat is a person's, and the site's bots hold all others. */
export function isAloneWithBots({ seats }: { seats: { kind: string }[] }): boolean {
  return seats.filter(({ kind }) => kind !== 'bot').length === 1;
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

/** When a player's time at a table runs out, in site time. Nothing if no clock of theirs runs. */
export function deadlineOf(table: TableSummary, playerId: string): number | undefined {
  const own = seatsOf(table, playerId).flatMap((seat) => table.progress?.deadlines[seat] ?? []);
  return own.length > 0 ? Math.min(...own) : undefined;
}

/** Tables that wait on the player come first, the nearest deadline at the top, and finished ones last. */
export function byUrgency(tables: TableSummary[], playerId: string): TableSummary[] {
  const place = (table: TableSummary) =>
    waitsOn(table, playerId) ? 0 : { playing: 1, open: 2, finished: 3 }[table.status];
  const due = (table: TableSummary) => deadlineOf(table, playerId) ?? Number.MAX_VALUE;
  const sooner = (one: TableSummary, other: TableSummary) =>
    place(one) === 0 ? due(one) - due(other) : 0;
  return tables.toSorted(
    (one, other) => place(one) - place(other) || sooner(one, other) || newestFirst(one, other),
  );
}
