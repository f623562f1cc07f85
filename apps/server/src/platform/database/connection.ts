import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';
import { createHash } from 'node:crypto';
import type { Pool } from 'pg';

export type Rows = { rows: unknown[] };

/** Runs SQL with parameters or, given none, a whole script. */
export type Sql = (text: string, values?: unknown[]) => Promise<Rows>;

/** `text` must be one of a few, since each is prepared and kept. */
export type Prepared = (text: string, values: unknown[]) => Promise<Rows>;

/** The embedded database or a PostgreSQL server. */
export interface Connection {
  adapter: SqlDriverAdapterFactory;
  /** Runs one statement by itself. */
  prepared: Prepared;
  /** Like `prepared`, for what a move waits on. It does not queue behind other queries. */
  urgent: Prepared;
  /** Runs scripts with no time limit, for migrations and backups. All else uses `Database`. */
  transaction<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

/** Prisma's adapter sends times without their zone, and drops the zone of those that it reads. */
export const IN_UTC = "SET TIME ZONE 'UTC'";

/**
 * For a session that keeps its plans. One that was made while a table was small would read it all,
 * and go on doing so as it grew.
 */
export const PREFER_INDEXES = 'SET enable_seqscan = off';

const names = new Map<string, string>();

/** The same in every process, so that a name can never stand for another's statement. */
function nameOf(statement: string): string {
  const name = names.get(statement) ?? createHash('sha256').update(statement).digest('base64url');
  names.set(statement, name);
  return name;
}

export const preparedOn =
  (pool: Pool): Prepared =>
  (text, values) =>
    pool.query({ name: nameOf(text), text, values });

export async function inTransaction<Value>(
  sql: Sql,
  work: (sql: Sql) => Promise<Value>,
  begin = 'BEGIN',
): Promise<Value> {
  try {
    await sql(begin);
    const value = await work(sql);
    await sql('COMMIT');
    return value;
  } catch (error) {
    // If the connection is gone, so is the transaction, and the first error says why.
    await sql('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
