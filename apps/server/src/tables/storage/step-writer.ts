import { Inject, Injectable } from '@nestjs/common';
import { deltaBetween, type Outcome, type Result } from '@turnstone/contracts';
import {
  awaitedAt,
  isBotsOnly,
  nextScheduledStep,
  statusOf,
  type NewStep,
  type StoredTable,
} from '@turnstone/table';
import { Clock } from '../../platform/clock';
import { batchedInTurn, Database, sqlIn, type SqlTag } from '../../platform/database';
import { SETTINGS, type Settings } from '../../platform/settings';
import { HookRunner } from '../hooks';

/**
 * Loading a table applies fewer than this many deltas, however long its game is. Readers count on
 * it, so it is part of the format.
 */
export const WHOLE_POSITION_EVERY = 50;

/** Puts steps on disk. Those that arrive together share one statement and one commit. */
@Injectable()
export class StepWriter {
  private readonly asked = this.newQueue();
  /** Bots' moves and timeouts queue apart, so that no person waits for them. */
  private readonly unasked = this.newQueue();

  constructor(
    private readonly database: Database,
    private readonly hooks: HookRunner,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /**
   * True once the step is committed. False if its table has moved on, or its command is stored.
   * A table may have only one step waiting.
   */
  async commit(step: NewStep): Promise<boolean> {
    const writes = this.hooks.writesWith(step);
    if (writes.length > 0) {
      return this.database.transaction(async (queries) => {
        const isStored = (await this.write(sqlIn(queries), [step])).size > 0;
        if (isStored) for (const store of writes) await store(queries);
        return isStored;
      });
    }
    const stored = await (step.command ? this.asked : this.unasked)(step);
    return stored.has(step.table.id);
  }

  /** Stores steps with what follows from them for their tables. Gives the ids of those tables. */
  async write(sql: SqlTag, steps: NewStep[]): Promise<Set<string>> {
    const at = new Date(this.clock.now()).toISOString();
    const rows = JSON.stringify(steps.map((step) => this.rowOf(step, at)));
    // The planner can't count the rows in the JSON. Without these it would read every table and seat.
    const ids = steps.map(({ table }) => table.id);
    const endedIds = steps.flatMap(({ table }) => (table.position.result ? table.id : []));
    const [row] = await sql<{ stored: string[] | null }>`
      WITH given AS (
        SELECT * FROM json_to_recordset(${rows}::text::json) AS given (
          "tableId" text, seq int, "playerId" text, "commandId" text, deed json,
          announcements json, draws json, patch json, position json, at timestamptz,
          status "TableStatus", "toAct" int[], paused bool, "botsOnly" bool, result json, "dueAt" float8,
          outcomes "Outcome"[])
      ), following AS (
        SELECT given.* FROM given JOIN "Table" ON id = "tableId" AND "Table".seq = given.seq - 1
        WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE OF "Table"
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
        WHERE "Seat"."tableId" = given."tableId" AND "Seat"."tableId" = ANY(${endedIds}::text[])
      ), updated AS (
        UPDATE "Table" SET seq = given.seq, status = given.status, "toAct" = given."toAct",
          paused = given.paused, "botsOnly" = given."botsOnly" IS TRUE,
          result = given.result, "dueAt" = given."dueAt"
        FROM given JOIN stored USING ("tableId")
        WHERE id = given."tableId" AND id = ANY(${ids}::text[])
      )
      SELECT json_agg("tableId") AS stored FROM stored`;
    return new Set(row?.stored);
  }

  private newQueue() {
    return batchedInTurn((steps: NewStep[]) => this.write(this.database.urgentSql, steps));
  }

  private rowOf({ before, change, table, command }: NewStep, at: string): object {
    const { deed, position, announcements = [], draws = [] } = change;
    const patchable =
      before.position && before.seq > 0 && !before.migrated && table.seq % WHOLE_POSITION_EVERY > 0;
    return {
      tableId: table.id,
      seq: table.seq,
      ...command,
      deed,
      announcements,
      draws,
      ...(patchable ? { patch: deltaBetween(before.position, position) } : { position }),
      at,
      status: statusOf(table),
      toAct: awaitedAt(table),
      paused: position.course.paused,
      botsOnly: isBotsOnly(table) || undefined,
      result: position.result,
      outcomes: position.result ? outcomesOf(position.result, table) : undefined,
      dueAt: nextScheduledStep(table, this.settings.BOT_PAUSE_MS)?.at ?? position.course.since,
    };
  }
}

/** By seat. A game with no result has none, nor has one that began from a position of one's choice. */
function outcomesOf(result: Result, { seats, playedOn }: StoredTable): Outcome[] {
  if (playedOn) return [];
  if (result.kind === 'everybody-lost') return seats.map(() => 'lost');
  if (result.kind !== 'ranked') return [];
  const isDraw = result.standings.every(({ rank }) => rank === 1);
  return result.standings.map(({ rank }) => (isDraw ? 'drew' : rank === 1 ? 'won' : 'lost'));
}
