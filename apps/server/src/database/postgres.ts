import { Logger } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { Socket } from 'node:net';
import pg from 'pg';
import { CannotStart } from '../settings';
import { inTransaction, type Connection, type Prepared, type Sql } from './connection';

/**
 * A machine that loses its power or its network closes no connection, and TCP takes a quarter of an
 * hour or more to notice. Every move would wait behind its answer, or its locks.
 */
const LONGEST_SILENCE_MS = 30_000;

function wireOf(client: pg.ClientBase): Socket {
  assert(client instanceof pg.Client && client.connection.stream instanceof Socket);
  return client.connection.stream;
}

export async function connectToPostgres(
  url: string,
  longestSilenceMs = LONGEST_SILENCE_MS,
): Promise<Connection> {
  const logger = new Logger('Database');
  const name = `turnstone ${randomUUID()}`;
  const pool = new pg.Pool({
    connectionString: url,
    application_name: name,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does await it.
    onConnect(client) {
      // A client with no listener would take the process down when the database restarts.
      client.on('error', ({ message }) => logger.warn(message));
      const wire = wireOf(client);
      // pg's own `query_timeout` would hand the dead connection out again.
      wire.setTimeout(longestSilenceMs);
      wire.on('timeout', () => wire.destroy(new Error('The database has stopped answering')));
      // Not a parameter of the connection, which a pooler would refuse.
      return client.query(`SET idle_in_transaction_session_timeout = ${longestSilenceMs}`);
    },
  });
  pool.on('error', () => undefined);
  pool.on('acquire', (client) => wireOf(client).setTimeout(longestSilenceMs));
  pool.on('release', (_, client) => wireOf(client).setTimeout(0));

  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new CannotStart(
      `The database at DATABASE_URL does not answer: ${message || String(code)}`,
    );
  }

  const statements = new Map<string, string>();
  const preparedOn =
    (client: pg.Pool | pg.PoolClient): Prepared =>
    (text, values) => {
      if (!statements.has(text)) statements.set(text, `turnstone-${statements.size}`);
      return client.query({ name: statements.get(text), text, values });
    };
  const withClient = async <Value>(work: (client: pg.PoolClient, sql: Sql) => Promise<Value>) => {
    const client = await pool.connect();
    return work(client, (text, values) => client.query(text, values)).finally(() =>
      client.release(),
    );
  };
  // Migrations and backups take as long as the data needs.
  const session: Connection['session'] = (work) =>
    withClient((client, sql) => {
      wireOf(client).setTimeout(0);
      return work({
        transaction: (step) =>
          inTransaction(sql, async () => {
            await sql('SET LOCAL idle_in_transaction_session_timeout = 0');
            return step(sql);
          }),
      });
    });

  return {
    adapter: new PrismaPg(pool),
    prepared: preparedOn(pool),
    preparedTogether: (work) =>
      withClient((client, sql) => inTransaction(sql, () => work(preparedOn(client)))),
    session,
    transaction: (work) => session((own) => own.transaction(work)),
    // A running site writes every two seconds, so its pool is never empty.
    async isShared() {
      const { rows } = await pool.query(
        `SELECT FROM pg_stat_activity WHERE datname = current_database()
          AND application_name LIKE 'turnstone %' AND application_name <> $1`,
        [name],
      );
      return rows.length > 0;
    },
    close: () => pool.end(),
  };
}
