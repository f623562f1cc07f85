import { Logger } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { CannotStart } from '../settings';
import { inTransaction, type Connection, type Prepared, type Sql } from './connection';

export async function connectToPostgres(url: string): Promise<Connection> {
  const logger = new Logger('Database');
  const name = `turnstone ${randomUUID()}`;
  const pool = new pg.Pool({
    connectionString: url,
    application_name: name,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // A client with no listener would take the process down when the database restarts.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', ({ message }) => logger.warn(message)));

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
  const session: Connection['session'] = (work) =>
    withClient((_, sql) => work({ transaction: (step) => inTransaction(sql, step) }));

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
