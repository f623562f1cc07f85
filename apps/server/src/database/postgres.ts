import { Logger } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { CannotStart } from '../settings';
import { inTransaction, type Connection } from './connection';

export async function connectToPostgres(url: string): Promise<Connection> {
  const logger = new Logger('Database');
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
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

  return {
    adapter: new PrismaPg(pool),
    async transaction(work) {
      const client = await pool.connect();
      try {
        return await inTransaction((text, values) => client.query(text, values), work);
      } finally {
        client.release();
      }
    },
    close: () => pool.end(),
  };
}
