import type { BotLevel, Clock, Result, Seat, TableSummary } from '@turnstone/contracts';
import type { Branch } from '@turnstone/table';
import { asRef } from '../../accounts';
import type { Prisma, SqlTag } from '../../platform/database';

/** How a table is read, wherever its seats are needed. */
export const withSeats = {
  seats: {
    orderBy: { index: 'asc' },
    include: { player: asRef, keptFor: asRef },
  },
} as const satisfies Prisma.TableInclude;

type WithSeats = Prisma.TableGetPayload<{ include: typeof withSeats }>;

/** Its `branch` is a whole state, or only says that there is one. */
export type TableRow = Omit<WithSeats, 'paused' | 'botsOnly' | 'dueAt'>;

/** The same as `withSeats` gives, in one statement in place of four, for the paths that are hot. */
export function readRows(sql: SqlTag, ids: readonly string[]) {
  return sql<TableRow>`
    SELECT id, game, visibility::text, status::text, "hostId", clock, rated, secret, seq, "toAct",
      result, "createdAt", branch IS NOT NULL AS branch, (
        SELECT coalesce(json_agg(json_build_object(
          'localName', "localName", 'botLevel', "botLevel", 'seed', seed,
          'player', (SELECT to_json(ref) FROM (
            SELECT id, name, "isAnonymous", "ownerId" FROM "Player" WHERE id = "playerId") AS ref),
          'keptFor', (SELECT to_json(ref) FROM (
            SELECT id, name FROM "Player" WHERE id = "keptForId") AS ref)
        ) ORDER BY index), '[]') FROM "Seat" WHERE "tableId" = "Table".id
      ) AS seats
    FROM "Table" WHERE id = ANY(${ids}::text[])`;
}

export async function branchOf(sql: SqlTag, id: string): Promise<Branch | null> {
  const [row] = await sql<{ branch: Branch | null }>`SELECT branch FROM "Table" WHERE id = ${id}`;
  return row?.branch ?? null;
}

export function summaryOfRow(row: TableRow): TableSummary {
  const { id, game, visibility, status, rated, hostId, toAct } = row;
  return {
    id,
    game,
    visibility,
    status,
    rated,
    hostId,
    toAct,
    clock: row.clock as Clock,
    result: row.result as Result | null,
    seats: row.seats.map((seat) => seatOfRow(seat, status !== 'open')),
    ...(row.branch ? { playedOn: true } : {}),
    createdAt: row.createdAt.toISOString(),
  };
}

function seatOfRow(row: TableRow['seats'][number], hasStarted: boolean): Seat {
  const { player, keptFor, localName, botLevel, seed } = row;
  if (botLevel) return { kind: 'bot', level: botLevel as BotLevel };
  if (!player && hasStarted) return { kind: 'anonymous', ...(seed && { seed }) };
  if (!player) {
    return {
      kind: 'open',
      ...(keptFor && { keptFor: { playerId: keptFor.id, name: keptFor.name } }),
    };
  }
  return {
    kind: localName === null ? 'player' : 'local',
    playerId: player.id,
    name: localName ?? player.name,
    guest: player.isAnonymous,
    ...(player.ownerId && { botAccount: true }),
    ...(seed && { seed }),
  };
}

/** Replaces the seats that the table has. */
export async function writeSeats(sql: SqlTag, id: string, seats: readonly Seat[]): Promise<void> {
  const rows = JSON.stringify(seats.map((seat, index) => rowOfSeat(id, seat, index)));
  await sql`
    WITH spare AS (DELETE FROM "Seat" WHERE "tableId" = ${id} AND index >= ${seats.length})
    INSERT INTO "Seat" SELECT * FROM json_populate_recordset(null::"Seat", ${rows}::text::json)
    ON CONFLICT ("tableId", index) DO UPDATE SET "playerId" = excluded."playerId",
      "localName" = excluded."localName", "botLevel" = excluded."botLevel",
      "keptForId" = excluded."keptForId", seed = excluded.seed`;
}

function rowOfSeat(tableId: string, seat: Seat, index: number): Prisma.SeatCreateManyInput {
  return {
    tableId,
    index,
    playerId: 'playerId' in seat ? seat.playerId : null,
    localName: seat.kind === 'local' ? seat.name : null,
    botLevel: seat.kind === 'bot' ? seat.level : null,
    keptForId: seat.kind === 'open' ? seat.keptFor?.playerId : null,
    seed: 'seed' in seat ? seat.seed : null,
  };
}
