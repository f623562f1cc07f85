import type { Sql } from '../connection';

export const UPKEEP_MS = 5 * 60_000;
/** Upkeep holds moves up for a moment, so a quiet site waits until it has logged this much. */
export const UPKEEP_AFTER_BYTES = 2_000_000;

/** Analysing is the slow part, so as in autovacuum it waits until a tenth of a table has changed. */
const TABLES = `
  SELECT oid::regclass::text AS name, n_mod_since_analyze > reltuples / 10 AS "isStale"
  FROM pg_class JOIN pg_stat_all_tables ON relid = oid WHERE relkind = 'r'`;

/** PGlite has no background processes, so without this its log and tables grow without end. */
export async function keepUp(sql: Sql): Promise<void> {
  const { rows: due } = await sql(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - checkpoint_lsn >= $1',
    [UPKEEP_AFTER_BYTES],
  );
  if (due.length === 0) return;
  // One at a time, so that moves can come in between.
  const { rows } = await sql(TABLES);
  for (const { name, isStale } of rows as { name: string; isStale: boolean }[])
    await sql(`VACUUM (ANALYZE ${isStale}) ${name}`);
  await sql('CHECKPOINT');
}
