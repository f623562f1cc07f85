import type { Queries } from './database';
import type { Prisma } from './generated/client';

// Prisma has no locks of its own. Each of these is held until the transaction ends.

/** With `UPDATE`, no new row can refer to the locked ones either. */
type Strength = 'NO KEY UPDATE' | 'UPDATE';

/** Locks rows in the order of their ids, and gives the ids of those that exist. */
export async function lockRows(
  queries: Queries,
  model: Prisma.ModelName,
  ids: string[],
  strength: Strength = 'NO KEY UPDATE',
): Promise<string[]> {
  const rows = await queries.$queryRawUnsafe<{ id: string }[]>(
    `SELECT id FROM "${model}" WHERE id = ANY($1::text[]) ORDER BY id FOR ${strength}`,
    ids,
  );
  return rows.map(({ id }) => id);
}

/** 1 is for migrations. */
const SITE_LOCKS = { matchmaking: 2, botTables: 3 };

/** Lets one transaction at a time do a job, on all nodes. */
export async function lockSite(queries: Queries, job: keyof typeof SITE_LOCKS): Promise<void> {
  await queries.$executeRaw`SELECT pg_advisory_xact_lock(${SITE_LOCKS[job]}::int)`;
}
