import { Inject, Injectable } from '@nestjs/common';
import jsonPatch from 'fast-json-patch';
import { setImmediate } from 'node:timers/promises';
import { Database, type Queries } from '../../database/database';
import { SETTINGS, type Settings } from '../../settings';
import { Clock } from '../../time/clock';
import { nextDuty } from '../rulings/duties';
import { statusOf, toActAt, type Change, type StartedTable, type Table } from '../table';

/** Loading a table applies fewer than this many patches, however long its game is. */
const WHOLE_POSITION_EVERY = 50;
/** Keeps the embedded database from holding the event loop for long. */
const LARGEST_BATCH = 200;

/** Who asked for a step, and their name for the request. */
export interface Command {
  playerId: string;
  commandId: string | undefined;
}

export interface NewStep {
  before: Table;
  change: Change;
  table: StartedTable;
  command?: Command;
}

interface Waiting {
  step: NewStep;
  resolve: (stored: boolean) => void;
  reject: (error: unknown) => void;
}

/** Puts steps on disk. Those that arrive together share one statement and one commit. */
@Injectable()
export class StepWriter {
  private readonly waiting: Waiting[] = [];
  private writing = false;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /**
   * True once the step is committed. False if its number or its command is already stored.
   * A table may have only one step waiting.
   */
  commit(step: NewStep): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ step, resolve, reject });
      if (!this.writing) void this.writeAll();
    });
  }

  /** Stores steps with what follows from them for their tables. Gives the ids of those tables. */
  async write(queries: Queries, steps: NewStep[]): Promise<Set<string>> {
    const rows = JSON.stringify(steps.map((step) => this.rowOf(step)));
    const stored = await queries.$queryRaw<{ id: string }[]>`
      WITH given AS (
        SELECT * FROM json_to_recordset(${rows}::text::json) AS given (
          "tableId" text, seq int, "playerId" text, "commandId" text, deed json,
          announcements json, draws json, patch json, position json, at timestamptz,
          status "TableStatus", "toAct" int[], result json, "dueAt" float8)
      ), stored AS (
        INSERT INTO "Step"
          ("tableId", seq, "playerId", "commandId", deed, announcements, draws, patch, position, at)
        SELECT "tableId", seq, "playerId", "commandId", deed, announcements, draws, patch, position, at
        FROM given
        ON CONFLICT DO NOTHING
        RETURNING "tableId"
      )
      UPDATE "Table" SET seq = given.seq, status = given.status, "toAct" = given."toAct",
        result = given.result, "dueAt" = given."dueAt"
      FROM given JOIN stored USING ("tableId")
      WHERE id = given."tableId"
      RETURNING id`;
    return new Set(stored.map(({ id }) => id));
  }

  private async writeAll(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) {
      await setImmediate();
      const batch = this.waiting.splice(0, LARGEST_BATCH);
      try {
        const steps = batch.map(({ step }) => step);
        const stored = await this.write(this.database.prisma, steps);
        for (const { step, resolve } of batch) resolve(stored.has(step.table.id));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.writing = false;
  }

  private rowOf({ before, change, table, command }: NewStep): object {
    const { deed, position, announcements = [], draws = [] } = change;
    const patchable = before.position && !before.migrated && table.seq % WHOLE_POSITION_EVERY > 0;
    return {
      tableId: table.id,
      seq: table.seq,
      ...command,
      deed,
      announcements,
      draws,
      ...(patchable ? { patch: jsonPatch.compare(before.position, position) } : { position }),
      at: new Date(this.clock.now()),
      status: statusOf(table),
      toAct: toActAt(table),
      result: position.result,
      dueAt: nextDuty(table, this.settings.BOT_PAUSE_MS)?.at,
    };
  }
}
