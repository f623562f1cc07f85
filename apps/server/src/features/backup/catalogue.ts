import { HISTORY_TABLE, type Sql } from '../../platform/database';

// Backups ask the database what it holds, never Prisma, so that they work for every format.

const IN_OUR_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** The first column of a query's rows, which must be text. */
export async function textsOf(sql: Sql, query: string, values?: unknown[]): Promise<string[]> {
  const { rows } = await sql(query, values);
  return rows.map((row) => String(Object.values(row as object)[0]));
}

export function dataTables(sql: Sql): Promise<string[]> {
  return textsOf(
    sql,
    `SELECT relname FROM pg_class WHERE relnamespace = ${IN_OUR_SCHEMA} AND relkind = 'r'
      AND relname <> '${HISTORY_TABLE}' ORDER BY relname`,
  );
}

export function enumTypes(sql: Sql): Promise<string[]> {
  return textsOf(
    sql,
    `SELECT typname FROM pg_type WHERE typnamespace = ${IN_OUR_SCHEMA} AND typtype = 'e'`,
  );
}

export interface ForeignKey {
  table: string;
  name: string;
  definition: string;
}

export async function foreignKeys(sql: Sql): Promise<ForeignKey[]> {
  const { rows } = await sql(
    `SELECT relname AS table, conname AS name, pg_get_constraintdef(key.oid) AS definition
      FROM pg_constraint key JOIN pg_class ON pg_class.oid = conrelid
      WHERE connamespace = ${IN_OUR_SCHEMA} AND contype = 'f'`,
  );
  return rows as ForeignKey[];
}
