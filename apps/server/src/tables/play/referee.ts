import { Injectable, Logger, type BeforeApplicationShutdown } from '@nestjs/common';
import { conflict, Refused, unavailable } from '@turnstone/contracts';
import {
  after,
  gameOver,
  isLater,
  messagesFor,
  mustNotBePaused,
  pause,
  tablePaused,
  viewsOf,
  withOrdersReviewed,
  type Change,
  type Command,
  type Instructions,
  type StartedTable,
  type StoredTable,
} from '@turnstone/table';
import AsyncLock from 'async-lock';
import timers from 'node:timers/promises';
import { inspect } from 'node:util';
import { Clock } from '../../platform/clock';
import { logFailure } from '../../platform/errors';
import { SiteTime } from '../../platform/site-time';
import { HookRunner } from '../hooks';
import { StepReader } from '../storage/step-reader';
import { StepWriter } from '../storage/step-writer';
import { TableStore } from '../storage/table-store';

const DRAIN_POLL_MS = 10;

const notStarted = () => conflict('table-not-started', 'the game has not started');

/** Decides the next step at a running table, or throws `Refused`. It may be asked again. */
export type Ruling = (table: StartedTable, now: number) => Change | Promise<Change>;

/** Every step goes through here: it is queued, decided on a copy, stored, and only then announced. */
@Injectable()
export class Referee implements BeforeApplicationShutdown {
  private readonly turns = new AsyncLock({ maxPending: Infinity });
  private draining = false;

  constructor(
    private readonly tables: TableStore,
    private readonly reader: StepReader,
    private readonly writer: StepWriter,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    private readonly hooks: HookRunner,
  ) {}

  /** Gives the number of the step, which for a repeated command is that of the first time. */
  submit(tableId: string, ruling: Ruling, command?: Command): Promise<number> {
    const askedAt = performance.now();
    const settle = async () => {
      for (let leastSeq = 0; ;) {
        const { table, verdict } = await this.inTurn(tableId, async () => {
          const table = await this.tables.recall(tableId, leastSeq);
          return { table, verdict: await this.attempt(table, ruling, askedAt, command) };
        });
        if (typeof verdict === 'number') return verdict;

        // It was refused. That may be a repeat of a stored command, or this node's copy may be behind.
        const stored = await this.tables.read(tableId);
        const isBehind = isLater(stored, table);
        // On several nodes a first try is often behind. A repeat will be refused again, and found then.
        const mayBeRepeat = command && (!isBehind || leastSeq > 0);
        const earlier = mayBeRepeat && (await this.reader.seqOf(stored, command));
        if (earlier) return earlier;
        if (!isBehind) throw verdict;
        leastSeq = stored.seq;
      }
    };
    // A sender has one place in a table's queue, however much they send.
    return command ? this.inTurn(`${tableId} ${command.playerId}`, settle) : settle();
  }

  /**
   * Changes a running table's instructions, and stores what is due there anew. It is no step, so the
   * table's other players hear nothing of it.
   */
  async revise(
    tableId: string,
    instruct: (table: StartedTable) => Instructions,
  ): Promise<StartedTable> {
    for (;;) {
      // Reading comes before the table's turn, so that no move waits for it.
      const { seq } = await this.tables.read(tableId);
      const revised = await this.inTurn(tableId, async () => {
        const before = await this.tables.recall(tableId, seq);
        if (!before.position) throw notStarted();
        if (before.position.result) throw gameOver();
        // With nothing dealt, its stored deadline is the only one that it has.
        if (before.seq === 0) throw tablePaused();
        const table = { ...before, instructions: instruct(before), revision: before.revision + 1 };
        if (!(await this.writer.revise(before, table))) return undefined;
        this.hooks.revised.next({ before, table: this.tables.remember(table) });
        return table;
      });
      if (revised) return revised;
    }
  }

  /** Pauses a table whose rules threw outside a step, as soon as it has its turn. */
  report(tableId: string, fault: unknown): void {
    this.submit(tableId, (table) => {
      mustNotBePaused(table);
      throw fault;
    }).catch(logFailure);
  }

  /** Runs `work` after what is already in the same queue. The server does not stop meanwhile. */
  async inTurn<Value>(queue: string, work: () => Promise<Value>): Promise<Value> {
    this.mustNotBeStopping();
    return this.turns.acquire(queue, work);
  }

  mustNotBeStopping(): void {
    if (this.draining) throw unavailable('the server is restarting');
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.draining = true;
    while (this.turns.isBusy()) await timers.setTimeout(DRAIN_POLL_MS);
  }

  private async attempt(
    table: StoredTable,
    ruling: Ruling,
    askedAt: number,
    command?: Command,
  ): Promise<number | Refused> {
    if (!table.position) return notStarted();
    if (table.position.result) return gameOver();

    const step = await this.decide(table, ruling);
    if (step instanceof Refused) return step;
    if (step) return this.commit(step, askedAt, command);

    if (!table.position.course.paused) {
      await this.commit(prepare(table, pause(table, this.time.now())), askedAt);
    }
    return tablePaused();
  }

  /** Nothing if the rules threw. */
  private async decide(table: StartedTable, ruling: Ruling): Promise<Step | Refused | undefined> {
    try {
      const change = await ruling(table, this.time.now());
      const isMove = change.deed.type === 'move' || change.deed.type === 'start';
      return prepare(
        table,
        change,
        isMove ? new Date(this.clock.now()).toISOString() : table.movedAt,
      );
    } catch (error) {
      if (error instanceof Refused) return error;
      logFault(table, error);
      return undefined;
    }
  }

  private async commit(step: Step, askedAt: number, command?: Command): Promise<number | Refused> {
    // Commit first: a move that a player saw confirmed must survive a crash.
    const stored = await this.time.during(() => this.writer.commit({ command, ...step }));
    if (!stored) return conflict('stale-decision', 'another step came first');
    this.tables.remember(step.table);
    // The spread comes last: a field added after it would make V8 a new hidden class for every step.
    this.hooks.steps.next({ tookMs: performance.now() - askedAt, ...step });
    return step.table.seq;
  }
}

export function logFault({ game, seq }: StoredTable, fault: unknown): void {
  new Logger('Referee').error(`The rules of ${game.id} threw after step ${seq}`, inspect(fault));
}

type Step = ReturnType<typeof prepare>;

/** Views are made before the commit, so that a state which can't be shown is never stored. */
function prepare(before: StartedTable, change: Change, movedAt = before.movedAt) {
  const table = withOrdersReviewed(before, change, { ...after(before, change), movedAt });
  const mustBeViewable = ['start', 'move', 'resume', 'admin-resume'].includes(change.deed.type);
  const views = mustBeViewable ? viewsOf(table) : undefined;
  return { before, change, table, messages: messagesFor(before, change, table, views) };
}
