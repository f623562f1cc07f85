import type { HeadToHead, Outcome } from '@turnstone/contracts';
import type { asRef } from '../../accounts';
import type { Player, Prisma, Seat, SqlTag, Table } from '../../platform/database';

type PlayerRow = Prisma.PlayerGetPayload<typeof asRef>;

export interface SeatRow extends Pick<Seat, 'localName' | 'botLevel' | 'seed'> {
  player: (PlayerRow & Pick<Player, 'absences'>) | null;
  keptFor: Pick<PlayerRow, 'id' | 'name'> | null;
}

export interface TableRow extends Omit<Table, 'branch' | 'paused' | 'botsOnly' | 'dueAt'> {
  hasBranch: boolean;
  seats: SeatRow[];
}

/** The one way to read tables. Every visit runs it, and Prisma would take four statements. */
export function selectTables(sql: SqlTag, ids: readonly string[]): Promise<TableRow[]> {
  return sql<TableRow>`
    SELECT id, game, options, sides, name, visibility::text, status::text, "hostId", clock, rated, event, secret, seq, "toAct",
      result, "createdAt", revision, instructions, progress, "movedAt",
      branch IS NOT NULL AS "hasBranch", (
        SELECT coalesce(json_agg(json_build_object(
          'localName', "localName", 'botLevel', "botLevel", 'seed', seed,
          'player', (SELECT to_json(ref) FROM (
            SELECT id, name, "isAnonymous", "ownerId", absences FROM "Player" WHERE id = "playerId") AS ref),
          'keptFor', (SELECT to_json(ref) FROM (
            SELECT id, name FROM "Player" WHERE id = "keptForId") AS ref)
        ) ORDER BY index), '[]') FROM "Seat" WHERE "tableId" = "Table".id
      ) AS seats
    FROM "Table" WHERE id = ANY(${ids}::text[])`;
}

export type NewSeatRow = Omit<Prisma.SeatCreateManyInput, 'endedAt' | 'outcome' | 'unratedFor'>;

/** Each change of seats runs it, and Prisma keeps no plan for `createMany`. */
export async function insertSeatRows(sql: SqlTag, rows: NewSeatRow[]): Promise<void> {
  await sql`
    INSERT INTO "Seat" ("tableId", index, "playerId", "localName", "botLevel", "keptForId", seed)
    SELECT "tableId", index, "playerId", "localName", "botLevel", "keptForId", seed
    FROM json_populate_recordset(NULL::"Seat", ${JSON.stringify(rows)}::text::json)`;
}

// These three run for every heartbeat, every page and every seat that is taken. Through Prisma they
// cost a full node a large part of its thread.

export function selectSeqs(sql: SqlTag, ids: readonly string[]) {
  return sql<Pick<Table, 'id' | 'seq'>>`SELECT id, seq FROM "Table" WHERE id = ANY(${ids}::text[])`;
}

/** For each player in order. A seat has a deadline only while the game waits for its player. */
export async function countTurns(sql: SqlTag, playerIds: readonly string[]): Promise<number[]> {
  const rows = await sql<{ turns: number }>`
    SELECT (
      SELECT count(DISTINCT "tableId")::int FROM "Seat" JOIN "Table" ON "Table".id = "tableId"
      WHERE "playerId" = asked.id AND "endedAt" IS NULL AND clock->>'kind' = 'correspondence'
        AND progress->'deadlines'->>index IS NOT NULL
    ) AS turns
    FROM unnest(${playerIds}::text[]) WITH ORDINALITY AS asked (id, place) ORDER BY place`;
  return rows.map(({ turns }) => turns);
}

/** The open and running tables that a player hosts or sits at. Their finished ones cost nothing. */
export function selectUnfinished(sql: SqlTag, playerId: string) {
  return sql<Pick<Table, 'id' | 'status' | 'hostId'>>`
    SELECT id, status::text, "hostId" FROM "Table"
    WHERE "hostId" = ${playerId} AND status IN ('open', 'playing')
    UNION
    SELECT id, status::text, "hostId" FROM "Seat" JOIN "Table" ON id = "tableId"
    WHERE "playerId" = ${playerId} AND "endedAt" IS NULL`;
}

export interface Results extends Pick<Table, 'game'>, Record<Outcome, number> {
  /** These are means, and null with no game to take them from. */
  place: number | null;
  players: number | null;
  score: number | null;
}

// Prisma can't group by a column of a related row, which these two do.

/** How a player's games ended, by game. */
export function selectResults(sql: SqlTag, playerId: string): Promise<Results[]> {
  return sql<Results>`
    SELECT game,
      count(*) FILTER (WHERE outcome = 'won')::int AS won,
      count(*) FILTER (WHERE outcome = 'drew')::int AS drew,
      count(*) FILTER (WHERE outcome = 'lost')::int AS lost,
      avg((result->'standings'->index->>'rank')::float8) AS place,
      avg(json_array_length(coalesce(sides, result->'standings'))::float8)
        FILTER (WHERE result->'standings' IS NOT NULL) AS players,
      avg((result->'standings'->index->>'score')::float8) AS score
    FROM "Seat" JOIN "Table" ON id = "tableId"
    WHERE "playerId" = ${playerId} AND outcome IS NOT NULL AND "localName" IS NULL
    GROUP BY game ORDER BY game`;
}

export type Meetings = Omit<HeadToHead, 'rival'> & { rivalId: string };

/** How a player was placed against their most frequent rivals, or against just one, by game. Partners are none. */
export function selectMeetings(
  sql: SqlTag,
  playerId: string,
  onlyId: string | null,
  most: number,
): Promise<Meetings[]> {
  return sql<Meetings>`
    SELECT rival."playerId" AS "rivalId", game,
      count(*) FILTER (WHERE lead > 0)::int AS ahead,
      count(*) FILTER (WHERE lead = 0)::int AS level,
      count(*) FILTER (WHERE lead < 0)::int AS behind
    FROM "Seat" AS own JOIN "Table" ON id = own."tableId",
      LATERAL (SELECT * FROM "Seat" WHERE "tableId" = own."tableId" OFFSET 0) AS rival,
      LATERAL (SELECT (result->'standings'->rival.index->>'rank')::int
        - (result->'standings'->own.index->>'rank')::int AS lead) AS ranks
    WHERE own."playerId" = ${playerId} AND own.outcome IS NOT NULL AND own."localName" IS NULL
      AND rival."playerId" <> own."playerId" AND rival."localName" IS NULL AND lead IS NOT NULL
      AND sides::jsonb @> jsonb_build_array(jsonb_build_array(own.index, rival.index)) IS NOT TRUE
      AND rival."playerId" = coalesce(${onlyId}::text, rival."playerId")
    GROUP BY 1, 2 ORDER BY count(*) DESC, 1, 2 LIMIT ${most}`;
}
