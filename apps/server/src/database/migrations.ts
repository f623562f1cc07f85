import Postgrator from 'postgrator';
import { CannotStart } from '../settings';
import type { Sql } from './connection';

/**
 * Applies the migrations that are missing, up to `version` or the latest. Call it in a transaction:
 * a bad file then rolls back, and nodes that start together apply each file once.
 */
export async function migrate(sql: Sql, version: number | 'max' = 'max'): Promise<void> {
  await sql('SELECT pg_advisory_xact_lock(1)');
  const postgrator = new Postgrator({
    driver: 'pg',
    migrationPattern: 'prisma/migrations/*.sql',
    newline: 'LF',
    execQuery: (text) => sql(text),
  });

  const [stored, known] = [await postgrator.getDatabaseVersion(), await postgrator.getMaxVersion()];
  if (stored > known) {
    throw new CannotStart(
      `This data is from a newer Turnstone (format ${stored}; this one reads up to ${known}). ` +
        'It was not changed. Upgrade Turnstone to open it.',
    );
  }
  await postgrator.migrate(String(version));
}
