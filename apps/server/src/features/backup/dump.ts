import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Clock } from '../../platform/clock';
import {
  connect,
  Migrations,
  type Connection,
  type DataSettings,
  type Sql,
} from '../../platform/database';
import { openCopy } from '../../platform/database/embedded';
import { lineOf } from './backup-file';
import { dataTables, quoted, textsOf } from './catalogue';

const ROWS_PER_QUERY = 100;

/** Writes all data as it was at one moment, and closes `connection`. */
export async function dump(connection: Connection, destination: Writable): Promise<void> {
  await connection
    .transaction((sql) => pipeline(lines(sql), createGzip(), destination))
    .finally(() => connection.close());
}

/** For a site that runs. The embedded database has one session, so a copy of it is read. */
export async function dumpInUse(settings: DataSettings, destination: Writable): Promise<void> {
  const clock = new Clock();
  const opening = settings.DATABASE_URL
    ? connect(settings, clock)
    : openCopy(settings.DATA_DIR, clock);
  await dump(await opening, destination);
}

async function* lines(sql: Sql): AsyncGenerator<string> {
  await sql('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
  const format = await new Migrations(sql).storedFormat();
  if (format === 0) throw new Error('This database holds no Turnstone data.');
  yield lineOf({ turnstone: 'backup', format, takenAt: new Date().toISOString() });
  let rows = 0;
  for (const table of await dataTables(sql)) {
    yield lineOf({ table });
    for await (const page of pagesOf(sql, table)) {
      rows += page.length;
      yield page.map(lineOf).join('');
    }
  }
  yield lineOf({ rows });
}

async function* pagesOf(sql: Sql, table: string): AsyncGenerator<string[]> {
  await sql(`DECLARE pages NO SCROLL CURSOR FOR SELECT whole::text FROM ${quoted(table)} whole`);
  for (;;) {
    const page = await textsOf(sql, `FETCH ${ROWS_PER_QUERY} FROM pages`);
    if (page.length === 0) break;
    yield page;
  }
  await sql('CLOSE pages');
}
