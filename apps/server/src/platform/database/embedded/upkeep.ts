import type { Sql } from '../connection';

export const UPKEEP_MS = 5 * 60_000;
/** Upkeep holds moves up for a moment, so a quiet site waits until it has logged this much. */
export const UPKEEP_AFTER_BYTES = 2_000_000;

/** PGlite has no background processes, so without this its log and tables grow without end. */
export async function keepUp(sql: Sql): Promise<void> {
  const { rows: due } = await sql(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - checkpoint_lsn >= $1',
    [UPKEEP_AFTER_BYTES],
  );
  if (due.length === 0) return;
  // One at a time, so that moves can come in between.
  const { rows } = await sql(
    `SELECT oid::regclass::text AS name FROM pg_class WHERE relkind = 'r'`,
  );
  for (const { name } of rows as { name: string }[]) await sql(`VACUUM (ANALYZE) ${name}`);
  await sql('CHECKPOINT');
}
