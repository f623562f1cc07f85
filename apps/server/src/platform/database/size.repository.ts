import { at } from '@turnstone/engine';
import type { SqlTag } from './database';

/** The bytes that the database takes on disk, which Prisma can't tell. */
export async function selectDataSize(sql: SqlTag): Promise<number> {
  const rows = await sql<{ bytes: number }>`
    SELECT pg_database_size(current_database())::float8 AS bytes`;
  return at(rows, 0).bytes;
}
