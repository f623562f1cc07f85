import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Migrations, type Connection, type Session } from '../../platform/database';
import { STEPS_A_BLOCK } from '../../tables';
import { lineOf } from './backup-file';
import { dataTables, quoted, textsOf } from './catalogue';

/** Keeps each of the embedded database's turns short. */
const ROWS_PER_QUERY = 200;

const OWNERS: Partial<Record<string, string>> = {
  Step: `SELECT id, seq AS last FROM "Table"
    WHERE EXISTS (SELECT FROM "Step" WHERE "tableId" = id AND "Step".seq = 1) ORDER BY id`,
  // A game that is partly archived still has its first step, and is backed up as steps.
  Archive: `SELECT "tableId" AS id, max(block) AS last FROM "Archive"
    WHERE NOT EXISTS (SELECT FROM "Step" WHERE "tableId" = "Archive"."tableId" AND seq = 1)
    GROUP BY id ORDER BY id`,
};

/** Writes all data as it was at one moment, while play goes on. */
export function dump(connection: Connection, destination: Writable): Promise<void> {
  return connection.session((session) => pipeline(lines(session), createGzip(), destination));
}

async function* lines(session: Session): AsyncGenerator<string> {
  const snapshot = await Snapshot.take(session);
  try {
    const { format, tables } = snapshot;
    yield lineOf({ turnstone: 'backup', format, takenAt: new Date().toISOString() });
    let rows = 0;
    for (const table of tables) {
      yield lineOf({ table });
      for await (const page of snapshot.rowsOf(table)) {
        rows += page.length;
        yield page.map(lineOf).join('');
      }
    }
    yield lineOf({ rows });
  } finally {
    await snapshot.release();
  }
}

/**
 * The embedded database has one session, so a long transaction would hold every move up. Instead a
 * short one copies the tables that change into cursors, which PostgreSQL keeps on disk. Steps and
 * their archives are nearly all of the data and never change, so for them it copies only their tables' ids.
 */
class Snapshot {
  static take(session: Session): Promise<Snapshot> {
    return session.transaction(async (sql) => {
      await sql('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
      const format = await new Migrations(sql).storedFormat();
      if (format === 0) throw new Error('This database holds no Turnstone data.');
      const snapshot = new Snapshot(session, format, await dataTables(sql));
      for (const table of snapshot.tables) {
        const query = OWNERS[table] ?? `SELECT whole::text FROM ${quoted(table)} whole`;
        await sql(`DECLARE ${snapshot.cursorOf(table)} NO SCROLL CURSOR WITH HOLD FOR ${query}`);
      }
      return snapshot;
    });
  }

  /** Tells this snapshot's cursors from those of another that is being read. */
  private readonly id = randomUUID();

  private constructor(
    private readonly session: Session,
    readonly format: number,
    readonly tables: string[],
  ) {}

  async *rowsOf(table: string): AsyncGenerator<string[]> {
    if (!OWNERS[table]) {
      for await (const page of this.pagesOf<{ whole: string }>(table)) {
        yield page.map(({ whole }) => whole);
      }
      return;
    }
    for await (const page of this.pagesOf<{ id: string; last: number }>(table)) {
      for (const { id, last } of page) {
        yield* table === 'Step' ? this.stepsOf(id, last) : this.archivesOf(id, last);
      }
    }
  }

  async release(): Promise<void> {
    const script = this.tables.map((table) => `CLOSE ${this.cursorOf(table)}`).join(';');
    // If the session is gone, so are its cursors.
    await this.session.transaction((sql) => sql(script)).catch(() => undefined);
  }

  private async *stepsOf(tableId: string, last: number): AsyncGenerator<string[]> {
    const among = 'WHERE "tableId" = $1 AND seq > $2 AND seq <= $3';
    // The game may have ended and been archived since the snapshot, which has no such archive.
    const archived = `SELECT json_populate_record(null::"Step", to_json(whole))::text FROM "EveryStep" whole
      ${among} AND block BETWEEN $2 / ${STEPS_A_BLOCK} AND $3 / ${STEPS_A_BLOCK} ORDER BY seq`;
    for (let done = 0; done < last; done += ROWS_PER_QUERY) {
      const upTo = Math.min(done + ROWS_PER_QUERY, last);
      const values = [tableId, done, upTo];
      let page = await this.texts(
        `SELECT whole::text FROM "Step" whole ${among} ORDER BY seq`,
        values,
      );
      if (page.length < upTo - done) page = await this.texts(archived, values);
      if (page.length < upTo - done) throw new Error('A game has lost steps during the backup.');
      yield page;
    }
  }

  private async *archivesOf(tableId: string, lastBlock: number): AsyncGenerator<string[]> {
    const query =
      'SELECT whole::text FROM "Archive" whole WHERE "tableId" = $1 AND block >= $2 AND block < $3';
    const blocks = ROWS_PER_QUERY / STEPS_A_BLOCK;
    for (let done = 0; done <= lastBlock; done += blocks)
      yield this.texts(query, [tableId, done, done + blocks]);
  }

  private texts(query: string, values: unknown[]): Promise<string[]> {
    return this.session.transaction((sql) => textsOf(sql, query, values));
  }

  private async *pagesOf<Row>(table: string): AsyncGenerator<Row[]> {
    const query = `FETCH ${ROWS_PER_QUERY} FROM ${this.cursorOf(table)}`;
    for (;;) {
      const { rows } = await this.session.transaction((sql) => sql(query));
      if (rows.length === 0) return;
      yield rows as Row[];
    }
  }

  private cursorOf(table: string): string {
    return quoted(`${this.id} ${this.tables.indexOf(table)}`);
  }
}
