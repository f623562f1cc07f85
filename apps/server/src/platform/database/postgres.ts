import { Logger } from '@nestjs/common';
import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';
import assert from 'node:assert';
import { Socket } from 'node:net';
import pg from 'pg';
import { CannotStart } from '../settings';
import {
  IN_UTC,
  inTransaction,
  PREFER_INDEXES,
  preparedOn,
  type Connection,
  type Prepared,
  type Sql,
} from './connection';
import { prismaAdapterOn } from './prisma-adapter';

/**
 * A machine that loses its power or its network closes no connection, and TCP takes a quarter of an
 * hour or more to notice. Every move would wait behind its answer, or its locks.
 */
const LONGEST_SILENCE_MS = 30_000;

function wireOf(client: pg.ClientBase): Socket {
  assert(client instanceof pg.Client && client.connection.stream instanceof Socket);
  return client.connection.stream;
}

/** Set in each transaction, since behind a pooler no setting lasts longer. 0 is for no limit. */
const idleLimit = (ms: number) => `SET LOCAL idle_in_transaction_session_timeout = ${ms}`;

/** A pooler makes up the process id that it greets a client with. pg keeps that, but untyped. */
async function isDirect(pool: pg.Pool): Promise<boolean> {
  const client = await pool.connect();
  const { rows } = await client
    .query<{ pid: number }>('SELECT pg_backend_pid() AS pid')
    .finally(() => client.release());
  return 'processID' in client && client.processID === rows[0]?.pid;
}

/** Prisma's adapter, with `setting` as the first statement of each of its transactions. */
function prismaAdapter(pool: pg.Pool, setting: string): SqlDriverAdapterFactory {
  return prismaAdapterOn(pool, (adapter) => ({
    async startTransaction(isolationLevel) {
      const transaction = await adapter.startTransaction(isolationLevel);
      const run = (sql: string) => transaction.executeRaw({ sql, args: [], argTypes: [] });
      try {
        await run(setting);
        return transaction;
      } catch (error) {
        await run('ROLLBACK').catch(() => undefined);
        // This only gives the connection back.
        await transaction.rollback();
        throw error;
      }
    },
  }));
}

/** How many connections a node opens: for urgent statements, and for all others. */
const CONNECTIONS = { urgent: 3, usual: 10 };

function openPool(url: string, max: number, longestSilenceMs: number, setting = ''): pg.Pool {
  const logger = new Logger('Database');
  const pool = new pg.Pool({
    connectionString: url,
    max,
    application_name: 'turnstone',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    onConnect(client) {
      // A client with no listener would take the process down when the database restarts.
      client.on('error', ({ message }) => logger.warn(message));
      const wire = wireOf(client);
      // pg's own `query_timeout` would hand the dead connection out again.
      wire.setTimeout(longestSilenceMs);
      wire.on('timeout', () => wire.destroy(new Error('The database has stopped answering')));
    },
    // A pooler keeps track of each client's time zone.
    verify: (client, done) => client.query(`${IN_UTC}; ${setting}`, done),
  });
  pool.on('error', () => undefined);
  pool.on('acquire', (client) => wireOf(client).setTimeout(longestSilenceMs));
  pool.on('release', (_, client) => wireOf(client).setTimeout(0));
  return pool;
}

export async function connectToPostgres(
  url: string,
  longestSilenceMs = LONGEST_SILENCE_MS,
): Promise<Connection> {
  const pool = openPool(url, CONNECTIONS.usual, longestSilenceMs);
  const keepsSessions = await isDirect(pool).catch(async (error: unknown) => {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new CannotStart(
      `The database at DATABASE_URL does not answer: ${message || String(code)}`,
    );
  });

  const setting = keepsSessions ? PREFER_INDEXES : '';
  const urgentPool = openPool(url, CONNECTIONS.urgent, longestSilenceMs, setting);

  // A pooler may send a statement to a session that has not prepared it.
  const statementsOn = (client: pg.Pool): Prepared =>
    keepsSessions ? preparedOn(client) : (text, values) => client.query(text, values);
  const transaction: Connection['transaction'] = async (work) => {
    const client = await pool.connect();
    // Migrations and backups take as long as the data needs.
    wireOf(client).setTimeout(0);
    const sql: Sql = (text, values) => client.query(text, values);
    return inTransaction(sql, work, `BEGIN; ${idleLimit(0)}`).finally(() => client.release());
  };

  return {
    adapter: prismaAdapter(pool, idleLimit(longestSilenceMs)),
    prepared: statementsOn(pool),
    urgent: statementsOn(urgentPool),
    transaction,
    async close() {
      await Promise.all([pool.end(), urgentPool.end()]);
    },
  };
}
