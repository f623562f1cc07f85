import { messages, type PGlite, type QueryOptions } from '@electric-sql/pglite';
import { Logger } from '@nestjs/common';
import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';
import AsyncLock from 'async-lock';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import type { Clock } from '../../time/clock';
import { inTransaction, type Connection, type Sql } from '../connection';
import { lockDirectory, type DirectoryLock } from './directory-lock';
import { openDurably } from './durable-pglite';

export const UPKEEP_MS = 5 * 60_000;

/** PGlite, with what it lacks to hold real data: fsync, a lock, upkeep and manners. */
export class Embedded implements Connection {
  static async open(dataDir: string, clock: Clock): Promise<Embedded> {
    const lock = await lockDirectory(dataDir);
    const directory = join(dataDir, 'database');
    try {
      return new Embedded(directory, lock, await openDurably(directory), clock);
    } catch (error) {
      await lock.release();
      throw error;
    }
  }

  readonly adapter = this.prismaAdapter();
  private readonly logger = new Logger('Database');
  private readonly queue = new AsyncLock({ maxPending: Infinity });
  private readonly stopUpkeep: () => void;
  private closed = false;

  private constructor(
    private readonly directory: string,
    private readonly lock: DirectoryLock,
    /** Absent after a crash of PostgreSQL, until the next query opens it again. */
    private pglite: PGlite | undefined,
    clock: Clock,
  ) {
    this.stopUpkeep = clock.every(UPKEEP_MS, () => this.upkeep());
  }

  transaction<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value> {
    return this.inTurn((pglite) => {
      const sql: Sql = async (text, values) =>
        values
          ? this.guard(pglite, () => pglite.query(text, values))
          : { rows: (await this.guard(pglite, () => pglite.exec(text))).at(-1)?.rows ?? [] };
      return inTransaction(sql, work);
    });
  }

  async close(): Promise<void> {
    this.stopUpkeep();
    await this.queue.acquire('', async () => {
      this.closed = true;
      await this.pglite?.close();
    });
    await this.lock.release();
  }

  /** PGlite has no background processes, so without this its log and tables grow without end. */
  private async upkeep(): Promise<void> {
    try {
      for (const chore of ['VACUUM (ANALYZE)', 'CHECKPOINT']) await this.query(chore);
    } catch (error) {
      this.logger.warn(`Upkeep failed: ${String(error)}`);
    }
  }

  private query(text: string, values?: unknown[], options?: QueryOptions) {
    return this.inTurn((pglite) => this.guard(pglite, () => pglite.query(text, values, options)));
  }

  /** PGlite has one session, which runs on the event loop: others get a turn before each use. */
  private inTurn<Value>(work: (pglite: PGlite) => Promise<Value>): Promise<Value> {
    return this.queue.acquire('', async () => {
      await setImmediate();
      if (this.closed) throw new Error('The database is closed');
      this.lock.check();
      this.pglite ??= await openDurably(this.directory);
      return work(this.pglite);
    });
  }

  /** A failed write to its log crashes PostgreSQL. That instance must never write again. */
  private async guard<Value>(pglite: PGlite, run: () => Promise<Value>): Promise<Value> {
    if (pglite !== this.pglite) throw new Error('The database crashed during this transaction');
    try {
      return await run();
    } catch (error) {
      const survived = error instanceof messages.DatabaseError && error.severity === 'ERROR';
      if (!survived) this.pglite = undefined;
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
          const query = (text: string, values?: unknown[], options?: QueryOptions) =>
            this.guard(pglite, () => pglite.query(text, values, options));
          await query('BEGIN');
          await work({ query, rollback: () => undefined });
          if (pglite.isInTransaction()) await query('ROLLBACK');
        }),
    };
    const factory = new PrismaPGlite(client as unknown as PGlite);
    return {
      provider: factory.provider,
      adapterName: factory.adapterName,
      async connect() {
        const adapter = await factory.connect();
        const start = adapter.startTransaction.bind(adapter);
        // With one session, every transaction is serializable: no level needs to be asked for.
        adapter.startTransaction = async () =>
          Object.assign(await start(), { options: { usePhantomQuery: false } });
        return adapter;
      },
    };
  }
}
