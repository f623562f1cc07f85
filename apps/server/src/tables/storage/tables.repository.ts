import type { Outcome } from '@turnstone/contracts';
import type { asRef } from '../../accounts';
import type { Prisma, Seat, SqlTag, Table } from '../../platform/database';

type PlayerRow = Prisma.PlayerGetPayload<typeof asRef>;

export interface SeatRow extends Pick<Seat, 'localName' | 'botLevel' | 'seed'> {
  player: PlayerRow | null;
  keptFor: Pick<PlayerRow, 'id' | 'name'> | null;
}

export interface TableRow extends Omit<Table, 'branch' | 'paused' | 'botsOnly' | 'dueAt'> {
  hasBranch: boolean;
  seats: SeatRow[];
}

/** The one way to read tables. Every visit runs it, and Prisma would take four statements. */
export function selectTables(sql: SqlTag, ids: readonly string[]): Promise<TableRow[]> {
  return sql<TableRow>`
    SELECT id, game, visibility::text, status::text, "hostId", clock, rated, secret, seq, "toAct",
      result, "createdAt", branch IS NOT NULL AS "hasBranch", (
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

export type Results = Pick<Table, 'game'> & Record<Outcome, number>;

/** How a player's games ended, by game. Prisma can't group by a column of a related row. */
export function selectResults(sql: SqlTag, playerId: string): Promise<Results[]> {
  return sql<Results>`
    SELECT game,
      count(*) FILTER (WHERE outcome = 'won')::int AS won,
      count(*) FILTER (WHERE outcome = 'drew')::int AS drew,
      count(*) FILTER (WHERE outcome = 'lost')::int AS lost
    FROM "Seat" JOIN "Table" ON id = "tableId"
    WHERE "playerId" = ${playerId} AND outcome IS NOT NULL AND "localName" IS NULL
    GROUP BY game ORDER BY game`;
}
