import type { PGlite, QueryOptions } from '@electric-sql/pglite';
import { Logger } from '@nestjs/common';
import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';
import AsyncLock from 'async-lock';
import { setImmediate } from 'node:timers/promises';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import type { Clock } from '../../clock';
import {
  inTransaction,
  type Connection,
  type Prepared,
  type Session,
  type Sql,
} from '../connection';
import { withTransactionStart } from '../prisma-adapter';
import { databaseIn, prepareDirectory } from './data-directory';
import { lockDirectory, type DirectoryLock } from './directory-lock';
import { DurablePGlite } from './durable-pglite';

export const UPKEEP_MS = 5 * 60_000;
/** Upkeep holds the event loop for a moment, so a quiet site waits until it has logged this much. */
export const UPKEEP_AFTER_BYTES = 2_000_000;
/** Opening holds the event loop, so while it keeps failing, queries are refused without a try. */
export const REOPEN_PAUSE_MS = 2000;

/** PGlite, with what it lacks to hold real data: fsync, a lock, upkeep and a queue. */
export class Embedded implements Connection {
  static async open(dataDir: string, clock: Clock): Promise<Embedded> {
    const lock = await lockDirectory(dataDir);
    const directory = databaseIn(dataDir);
    try {
      await prepareDirectory(directory);
      return new Embedded(directory, lock, await DurablePGlite.open(directory, lock.check), clock);
    } catch (error) {
      await lock.release();
      throw error;
    }
  }

  readonly adapter = this.prismaAdapter();
  private readonly logger = new Logger('Database');
  private readonly queue = new AsyncLock({ maxPending: Infinity });
  private readonly stopUpkeep: () => void;
  private failedReopening?: { at: number; error: unknown };
  private closed = false;

  private constructor(
    private readonly directory: string,
    private readonly lock: DirectoryLock,
    private pglite: DurablePGlite,
    private readonly clock: Clock,
  ) {
    this.stopUpkeep = clock.every(UPKEEP_MS, () => this.upkeep());
  }

  transaction<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value> {
    return this.inTurn((pglite) => {
      const sql: Sql = async (text, values) =>
        values
          ? pglite.query(text, values)
          : { rows: (await pglite.exec(text)).at(-1)?.rows ?? [] };
      return inTransaction(sql, work);
    });
  }

  readonly prepared: Prepared = (text, values) => this.query(text, values);

  readonly urgent: Prepared = (text, values) => this.next((pglite) => pglite.query(text, values));

  session<Value>(work: (session: Session) => Promise<Value>): Promise<Value> {
    return work(this);
  }

  async close(): Promise<void> {
    this.stopUpkeep();
    await this.queue.acquire(['session', 'usual'], async () => {
      this.closed = true;
      if (!this.lock.isHeld()) this.pglite.abandon(new Error('the directory was taken over'));
      if (!this.pglite.crashed) await this.pglite.close();
    });
    await this.lock.release();
  }

  /** PGlite has no background processes, so without this its log and tables grow without end. */
  private async upkeep(): Promise<void> {
    try {
      const { rows } = await this.query(
        'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - checkpoint_lsn >= $1',
        [UPKEEP_AFTER_BYTES],
      );
      if (rows.length === 0) return;
      for (const chore of ['VACUUM (ANALYZE)', 'CHECKPOINT']) await this.query(chore);
    } catch (error) {
      this.logger.warn(`Upkeep failed: ${String(error)}`);
    }
  }

  private query(text: string, values?: unknown[], options?: QueryOptions) {
    return this.inTurn((pglite) => pglite.query(text, values, options));
  }

  /** Work that is not urgent waits here first, so that a move has at most one piece of it ahead. */
  private inTurn<Value>(work: (pglite: DurablePGlite) => Promise<Value>): Promise<Value> {
    return this.queue.acquire('usual', () => this.next(work));
  }

  /** PGlite has one session, which runs on the event loop: others get a turn before each use. */
  private next<Value>(work: (pglite: DurablePGlite) => Promise<Value>): Promise<Value> {
    return this.queue.acquire('session', async () => {
      await setImmediate();
      if (this.closed) throw new Error('The database is closed');
      this.lock.check();
      if (this.pglite.crashed) await this.reopen();
      return work(this.pglite);
    });
  }

  /** A failed write to its log crashes PostgreSQL, and here no postmaster starts it again. */
  private async reopen(): Promise<void> {
    const failed = this.failedReopening;
    if (failed && this.clock.now() < failed.at + REOPEN_PAUSE_MS) throw failed.error;
    try {
      this.pglite = await DurablePGlite.open(this.directory, this.lock.check);
      this.failedReopening = undefined;
      this.logger.warn('The database has recovered');
    } catch (error) {
      this.failedReopening = { at: this.clock.now(), error };
      throw error;
    }
  }

  /**
   * Left alone, the adapter has PGlite commit and ignores a failure, so a lost write would be
   * confirmed. Here Prisma sends the COMMIT itself, like any other query.
   */
  private prismaAdapter(): SqlDriverAdapterFactory {
    const client = {
      query: this.query.bind(this),
      transaction: (work: (session: object) => Promise<void>) =>
        this.inTurn(async (pglite) => {
          const query = pglite.query.bind(pglite);
          await query('BEGIN');
          await work({ query, rollback: () => undefined });
          if (!pglite.crashed && pglite.isInTransaction()) await query('ROLLBACK');
        }),
    };
    const factory = new PrismaPGlite(client as unknown as PGlite);
    // With one session, every transaction is serializable: no level needs to be asked for.
    return withTransactionStart(
      factory,
      (start) => async () => Object.assign(await start(), { options: { usePhantomQuery: false } }),
    );
  }
}
