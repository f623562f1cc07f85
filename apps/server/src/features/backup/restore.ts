import { Clock } from '../../platform/clock';
import { connect, HISTORY_TABLE, Migrations, type Sql } from '../../platform/database';
import type { Settings } from '../../platform/settings';
import { inspect, readPages, type Contents } from './backup-file';
import { dataTables, enumTypes, foreignKeys, quoted } from './catalogue';
import { isSiteRunning } from './running-site';

/** What a site writes by merely starting. Losing it loses nothing of anybody's. */
const HOUSEKEEPING = ['NightlyBackup', 'Secret', 'Uptime'];

export interface RestoreOptions {
  /** Allows the data that is there to be erased. */
  replace?: boolean;
  migrationsFolder?: string;
  clock?: Clock;
}

export interface Restored extends Contents {
  /** Tables that someone else had put into the database that was backed up. */
  leftOut: string[];
}

/** Loads a backup in one transaction, so that a failure or a kill changes nothing. */
export async function restore(
  settings: Settings,
  file: string,
  { replace = false, migrationsFolder, clock = new Clock() }: RestoreOptions = {},
): Promise<Restored> {
  const contents = await inspect(file);
  const connection = await connect(settings, clock);
  try {
    // The embedded database has a lock, and would not have opened.
    if (settings.DATABASE_URL && (await isSiteRunning(connection, clock))) {
      throw new Error('Another Turnstone is using the database at DATABASE_URL. Stop it first.');
    }
    const restored = await connection.transaction(async (sql) => {
      const migrations = new Migrations(sql, migrationsFolder);
      await migrations.lock();
      const latest = await migrations.latestFormat();
      if (contents.format > latest) {
        throw new Error(
          `${file} is from a newer Turnstone (format ${contents.format}; this one reads up to ` +
            `${latest}). Upgrade Turnstone to restore it.`,
        );
      }

      if ((await migrations.storedFormat()) > 0) {
        if (!replace) await mustBeUnused(sql);
        await erase(sql);
      }
      const foreign = await dataTables(sql);
      await migrations.apply(contents.format);
      const tables = (await dataTables(sql)).filter((table) => !foreign.includes(table));
      await load(sql, file, tables);
      await migrations.apply();
      const leftOut = [...contents.rows.keys()].filter((table) => !tables.includes(table));
      return { ...contents, leftOut };
    });
    // Left to the embedded database's upkeep, so much at once would hold moves up. It is no loss if it fails.
    if (!settings.DATABASE_URL) await connection.prepared('VACUUM (ANALYZE)', []).catch(() => []);
    return restored;
  } finally {
    await connection.close();
  }
}

async function mustBeUnused(sql: Sql): Promise<void> {
  const used: string[] = [];
  for (const table of await dataTables(sql)) {
    const { rows } = await sql(`SELECT 1 FROM ${quoted(table)} LIMIT 1`);
    if (rows.length > 0 && !HOUSEKEEPING.includes(table)) used.push(table);
  }
  if (used.length === 0) return;
  throw new Error(
    `The database already holds data (in ${used.join(', ')}). To erase it and restore in its ` +
      'place, add --replace. In PowerShell, put the -- before the file in quotes: "--".',
  );
}

async function erase(sql: Sql): Promise<void> {
  const tables = [HISTORY_TABLE, ...(await dataTables(sql))];
  await sql(`DROP TABLE ${tables.map(quoted).join()} CASCADE`);
  for (const type of await enumTypes(sql)) await sql(`DROP TYPE ${quoted(type)}`);
}

/** Foreign keys are taken off and checked at the end, so that tables can come in any order. */
async function load(sql: Sql, file: string, tables: string[]): Promise<void> {
  const keys = (await foreignKeys(sql)).filter(({ table }) => tables.includes(table));
  for (const { table, name } of keys) {
    await sql(`ALTER TABLE ${quoted(table)} DROP CONSTRAINT ${quoted(name)}`);
  }
  // The backup has its own copy of any rows that a migration adds.
  await sql(`TRUNCATE ${tables.map(quoted).join()}`);
  for await (const { table, rows } of readPages(file)) {
    if (!tables.includes(table)) continue;
    await sql(
      `INSERT INTO ${quoted(table)} SELECT * FROM
        unnest(ARRAY(SELECT json_array_elements_text($1::text::json))::${quoted(table)}[])`,
      [JSON.stringify(rows)],
    );
  }
  for (const { table, name, definition } of keys) {
    await sql(`ALTER TABLE ${quoted(table)} ADD CONSTRAINT ${quoted(name)} ${definition}`);
  }
  await sql(`ANALYZE ${tables.map(quoted).join()}`);
}
