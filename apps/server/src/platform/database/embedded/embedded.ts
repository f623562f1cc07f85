import { Logger } from '@nestjs/common';
import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import pg from 'pg';
import type { Clock } from '../../clock';
import { CannotStart } from '../../settings';
import {
  IN_UTC,
  inTransaction,
  PREFER_INDEXES,
  preparedOn,
  type Connection,
  type Prepared,
  type Sql,
} from '../connection';
import { prismaAdapterOn } from '../prisma-adapter';
import type { Backend, Home } from './backend';
import { BackendSocket } from './backend-socket';
import { databaseIn, prepareDirectory } from './data-directory';
import { lockDirectory, type DirectoryLock } from './directory-lock';
import { mustOwn } from './ownership';
import { keepUp, UPKEEP_MS } from './upkeep';

/** Starting takes a second, so while it keeps failing, queries are refused without a try. */
export const RESTART_PAUSE_MS = 2000;

/** PGlite, with what it lacks to hold real data: fsync, a lock, upkeep and a queue. */
export class Embedded implements Connection {
  /** It closes `backend` when it is closed, or if it does not open. */
  static async open(dataDir: string, clock: Clock, backend: Backend): Promise<Embedded> {
    let lock: DirectoryLock | undefined;
    try {
      lock = await lockDirectory(dataDir);
      const home = { directory: databaseIn(dataDir), ownership: lock.ownership };
      await prepareDirectory(home.directory);
      await backend.start(home).catch((error: unknown) => {
        throw new CannotStart((error as Error).message);
      });
      return new Embedded(backend, home, lock, clock);
    } catch (error) {
      await backend.close();
      await lock?.release();
      throw error;
    }
  }

  private readonly logger = new Logger('Database');
  private readonly pool = this.newPool();
  /** Work that is not urgent waits here first, so that a move has at most one piece of it ahead. */
  private readonly inTurn = pLimit(1);
  private stopUpkeep?: () => void;
  private failedRestart?: { at: number; error: unknown };

  readonly adapter = this.prismaAdapter();
  readonly urgent: Prepared = preparedOn(this.pool);
  readonly prepared: Prepared = (text, values) => this.inTurn(() => this.urgent(text, values));

  private constructor(
    private readonly backend: Backend,
    private readonly home: Home,
    private readonly lock: DirectoryLock,
    private readonly clock: Clock,
  ) {}

  /** Until it is closed. */
  startUpkeep(): this {
    const sql: Sql = (text, values) => this.inTurn(() => this.pool.query(text, values));
    this.stopUpkeep = this.clock.every(UPKEEP_MS, () =>
      keepUp(sql).catch((error: unknown) => this.logger.warn(`Upkeep failed: ${String(error)}`)),
    );
    return this;
  }

  transaction<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value> {
    return this.inTurn(async () => {
      const client = await this.pool.connect();
      const sql: Sql = (text, values) => client.query(text, values);
      return inTransaction(sql, work).finally(() => client.release());
    });
  }

  async close(): Promise<void> {
    this.stopUpkeep?.();
    await this.inTurn(async () => {
      // The pool would never answer the urgent queries that are still waiting.
      while (this.pool.waitingCount > 0) await setImmediate();
      await this.pool.end();
    });
    await this.backend.close();
    await this.lock.release();
  }

  /** PGlite has one session. After any error the pool connects to it anew. */
  private newPool(): pg.Pool {
    return new pg.Pool({
      max: 1,
      idleTimeoutMillis: 0,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      stream: () => new BackendSocket(this.backend, () => this.revive()),
      // A client with no listener would take the process down. Its query fails all the same.
      onConnect: (client) => client.on('error', () => undefined),
      verify: (client, done) =>
        client.query(`ROLLBACK; DEALLOCATE ALL; ${IN_UTC}; ${PREFER_INDEXES}`, done),
    }).on('error', () => undefined);
  }

  /** A failed write to its log crashes PostgreSQL, and here no postmaster starts it again. */
  private async revive(): Promise<void> {
    mustOwn(this.home.ownership);
    const failed = this.failedRestart;
    if (failed && this.clock.now() < failed.at + RESTART_PAUSE_MS) throw failed.error;
    try {
      if (await this.backend.start(this.home)) this.logger.warn('The database has recovered');
      this.failedRestart = undefined;
    } catch (error) {
      this.failedRestart = { at: this.clock.now(), error };
      throw error;
    }
  }

  /** Prisma's queries and transactions take their turns too. */
  private prismaAdapter(): SqlDriverAdapterFactory {
    return prismaAdapterOn(this.pool, (adapter) => ({
      queryRaw: (query) => this.inTurn(() => adapter.queryRaw(query)),
      executeRaw: (query) => this.inTurn(() => adapter.executeRaw(query)),
      startTransaction: (isolationLevel) =>
        new Promise((resolve, reject) => {
          this.inTurn(async () => {
            resolve(await adapter.startTransaction(isolationLevel));
            await new Promise((released) => this.pool.once('release', released));
          }).catch(reject);
        }),
    }));
  }
}
