import { Inject, Injectable } from '@nestjs/common';
import { deltaBetween, outcomesOf, type Outcome, type Result } from '@turnstone/contracts';
import {
  awaitedAt,
  isBotsOnly,
  nextScheduledStep,
  progressOf,
  statusOf,
  type NewStep,
  type StartedTable,
  type StoredTable,
} from '@turnstone/table';
import { Clock } from '../../platform/clock';
import {
  batchedInTurn,
  Database,
  dueFrom,
  sqlIn,
  type Prisma,
  type SqlTag,
} from '../../platform/database';
import { SETTINGS, type Settings } from '../../platform/settings';
import { HookRunner } from '../hooks';
import { insertSteps, type StepRow } from './steps.repository';

/**
 * Loading a table applies fewer than this many deltas, however long its game is. Readers count on
 * it, so it is part of the format.
 */
export const WHOLE_POSITION_EVERY = 50;

/** Puts steps on disk. Those that arrive together share one statement and one commit. */
@Injectable()
export class StepWriter {
  private readonly byPlayers = this.newQueue();
  /** Bots' moves and timeouts queue apart, so that no person waits for them. */
  private readonly byServer = this.newQueue();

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
    const stored = await (step.command ? this.byPlayers : this.byServer)(step);
    return stored.has(step.table.id);
  }

  /** Stores steps with what follows from them for their tables. Gives the ids of those tables. */
  write(sql: SqlTag, steps: NewStep[]): Promise<Set<string>> {
    const at = new Date(this.clock.now()).toISOString();
    return insertSteps(
      sql,
      steps.map((step) => this.rowOf(step, at)),
    );
  }

  /** Stores a change that is no step. False if the table has changed since `before`. */
  async revise(before: StartedTable, table: StartedTable): Promise<boolean> {
    const { count } = await this.database.prisma.table.updateMany({
      where: { id: table.id, seq: before.seq, revision: before.revision },
      data: {
        revision: table.revision,
        instructions: table.instructions as Prisma.InputJsonObject,
        progress: progressOf(table),
        dueAt: dueFrom(this.dueAt(table)),
      },
    });
    return count > 0;
  }

  private newQueue() {
    return batchedInTurn((steps: NewStep[]) => this.write(this.database.urgentSql, steps));
  }

  private rowOf({ before, change, table, command }: NewStep, at: string): StepRow {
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
      outcomes: position.result ? outcomesAt(table, position.result) : undefined,
      revision: table.revision,
      instructions: table.instructions,
      progress: progressOf(table),
      movedAt: table.movedAt,
      dueAt: this.dueAt(table),
    };
  }

  /** A finished game is due at once, to be archived. */
  private dueAt(table: StartedTable): number {
    return nextScheduledStep(table, this.settings.BOT_PAUSE_MS)?.at ?? table.position.course.since;
  }
}

/** By seat. A game with no result has none, nor has one that began from a position of one's choice. */
function outcomesAt({ sides, playedOn }: StoredTable, result: Result): Outcome[] {
  return playedOn ? [] : (outcomesOf(result, sides) ?? []);
}
