import type { Command } from '@turnstone/table';
import type { SqlTag, Step, Table } from '../../platform/database';

// Every move and every visit runs these, so they skip Prisma, which would double their cost.

/** How many steps one row of the archive holds. Readers count on it, so it is part of the format. */
export const STEPS_A_BLOCK = 50;

/** A step, with the columns of its table and seats that follow from it. A field left out is null. */
export type StepRow = Pick<Step, 'tableId' | 'seq'> &
  Partial<Record<keyof Step | keyof Table | 'outcomes', unknown>>;

/** Stores each step whose table has not changed since it was decided. Gives the ids of those tables. */
export async function insertSteps(sql: SqlTag, steps: StepRow[]): Promise<Set<string>> {
  // The planner can't count the rows in the JSON, and without each ANY would read every table and seat.
  // Were the lists parameters, it would plan each call anew, which takes as long as running it.
  const [row] = await sql<{ stored: string[] | null }>`
    WITH given AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(steps)}::text::json) AS given (
        "tableId" text, seq int, "playerId" text, "commandId" text, deed json,
        announcements json, draws json, patch json, position json, at timestamptz,
        status "TableStatus", "toAct" int[], paused bool, "botsOnly" bool, result json, "dueAt" float8,
        revision int, instructions json, progress json, "movedAt" timestamptz,
        outcomes "Outcome"[])
    ), following AS (
      SELECT given.* FROM given JOIN "Table"
        ON id = "tableId" AND "Table".seq = given.seq - 1 AND "Table".revision = given.revision
      WHERE id = ANY(ARRAY(SELECT "tableId" FROM given)) ORDER BY id FOR NO KEY UPDATE OF "Table"
    ), stored AS (
      INSERT INTO "Step"
        ("tableId", seq, "playerId", "commandId", deed, announcements, draws, patch, position, at)
      SELECT "tableId", seq, "playerId", "commandId", deed, announcements, draws, patch, position, at
      FROM following
      ON CONFLICT DO NOTHING
      RETURNING "tableId"
    ), ended AS (
      UPDATE "Seat" SET "endedAt" = given.at, outcome = given.outcomes[index + 1]
      FROM given JOIN stored USING ("tableId")
      WHERE "Seat"."tableId" = given."tableId"
        AND "Seat"."tableId" = ANY(ARRAY(SELECT "tableId" FROM given WHERE result IS NOT NULL))
    ), updated AS (
      UPDATE "Table" SET seq = given.seq, status = given.status, "toAct" = given."toAct",
        paused = given.paused, "botsOnly" = given."botsOnly" IS TRUE,
        result = given.result, "dueAt" = given."dueAt",
        instructions = given.instructions, progress = given.progress, "movedAt" = given."movedAt"
      FROM given JOIN stored USING ("tableId")
      WHERE id = given."tableId" AND id = ANY(ARRAY(SELECT "tableId" FROM stored))
    )
    SELECT json_agg("tableId") AS stored FROM stored`;
  return new Set(row?.stored);
}

/** The steps of a table that come after `after`, up to `last`. */
export interface Span {
  tableId: string;
  after: number;
  last: number;
  /** Which columns: those that make a position, those that make the log, or all. */
  part: 'changes' | 'log' | 'all';
}

/** For each span, its steps in order, whether or not they have been archived. */
export async function selectSteps(sql: SqlTag, spans: readonly Span[]): Promise<unknown[][]> {
  const rows = await sql<{ steps: unknown[] | null }>`
    SELECT (
      SELECT json_agg(CASE part
        WHEN 'changes' THEN json_build_object('position', position, 'patch', patch)
        WHEN 'log' THEN json_build_array(seq, deed, announcements)
        ELSE to_json(step) END ORDER BY seq)
      FROM "EveryStep" AS step WHERE "tableId" = span."tableId" AND seq > after AND seq <= last
        AND block BETWEEN (after + 1) / ${STEPS_A_BLOCK}::int AND last / ${STEPS_A_BLOCK}::int
    ) AS steps
    FROM ROWS FROM (json_to_recordset(${JSON.stringify(spans)}::text::json)
      AS ("tableId" text, after int, last int, part text)) WITH ORDINALITY AS span
    ORDER BY ordinality`;
  return rows.map(({ steps }) => steps ?? []);
}

/** The step that a command became, if that is in one of these blocks. */
export async function selectSeqOf(
  sql: SqlTag,
  tableId: string,
  { playerId, commandId }: Command,
  blocks: { first: number; last: number },
): Promise<number | undefined> {
  const [step] = await sql<Pick<Step, 'seq'>>`
    SELECT seq FROM "EveryStep"
    WHERE "tableId" = ${tableId} AND block BETWEEN ${blocks.first} AND ${blocks.last}
      AND "playerId" = ${playerId} AND "commandId" = ${commandId}`;
  return step?.seq;
}

/**
 * Archives steps of games that are due, and says of how many games. It is one statement, so that each
 * step is always in exactly one place. A long game takes several calls, and is archived from its end.
 */
export async function archiveSteps(
  sql: SqlTag,
  now: number,
  most: { games: number; blocks: number },
): Promise<number> {
  const archived = await sql`
    WITH due AS (
      SELECT id, coalesce((SELECT max(seq) FROM "Step" WHERE "tableId" = "Table".id), 0)
        / ${STEPS_A_BLOCK}::int - ${most.blocks}::int + 1 AS "firstBlock"
      FROM "Table" WHERE "dueAt" <= ${now} AND status = 'finished'
      ORDER BY "dueAt" LIMIT ${most.games} FOR NO KEY UPDATE SKIP LOCKED
    ), done AS (
      UPDATE "Table" SET "dueAt" = null WHERE id = ANY(ARRAY(SELECT id FROM due WHERE "firstBlock" <= 0))
    ), moved AS (
      DELETE FROM "Step" USING due
      WHERE "tableId" = ANY(ARRAY(SELECT id FROM due)) AND "tableId" = due.id
        AND seq >= "firstBlock" * ${STEPS_A_BLOCK}::int
      RETURNING "Step".*
    ), packed AS (
      INSERT INTO "Archive" ("tableId", block, steps)
      SELECT "tableId", seq / ${STEPS_A_BLOCK}::int, json_agg(moved ORDER BY seq) FROM moved GROUP BY 1, 2
    )
    SELECT id FROM due`;
  return archived.length;
}
