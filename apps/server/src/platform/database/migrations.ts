import { Logger } from '@nestjs/common';
import { sep } from 'node:path';
import Postgrator from 'postgrator';
import { CannotStart } from '../settings';
import type { Sql } from './connection';

/** Where Postgrator notes the migrations that it has applied. */
export const HISTORY_TABLE = 'schemaversion';

/** The SQL files that lead from one format of the data to the next. A format is a file's number. */
export class Migrations {
  private readonly postgrator: Postgrator;

  /** `sql` must be in a transaction, so that a bad file or a crash leaves nothing half done. */
  constructor(
    private readonly sql: Sql,
    folder = 'prisma/migrations',
  ) {
    this.postgrator = new Postgrator({
      driver: 'pg',
      // In a pattern, the backslash of a Windows path would be an escape.
      migrationPattern: `${folder.replaceAll(sep, '/')}/*.sql`,
      schemaTable: HISTORY_TABLE,
      // A file's checksum is the same in a checkout with Windows line ends.
      newline: 'LF',
      execQuery: (text) => sql(text),
    });
    this.postgrator.on('migration-started', ({ version }) =>
      new Logger('Database').log(`Bringing the data to format ${version}`),
    );
  }

  /** Until the transaction ends, no other node starts or migrates. */
  async lock(): Promise<void> {
    await this.sql('SELECT pg_advisory_xact_lock(1)');
  }

  /** 0 for an empty database. */
  storedFormat(): Promise<number> {
    return this.postgrator.getDatabaseVersion();
  }

  latestFormat(): Promise<number> {
    return this.postgrator.getMaxVersion();
  }

  /** Applies the files that are missing, up to `format` or else all of them. */
  async apply(format?: number): Promise<void> {
    await this.lock();
    const [stored, latest] = [await this.storedFormat(), await this.latestFormat()];
    if (stored > latest) {
      throw new CannotStart(
        `This data is from a newer Turnstone (format ${stored}; this one reads up to ${latest}). ` +
          'It was not changed. Upgrade Turnstone to open it.',
      );
    }
    try {
      await this.postgrator.migrate(String(format ?? latest));
    } catch (cause) {
      const why = (cause as Error).message.replace(
        /^MD5 checksum failed for migration \[(\d+)\]$/,
        'migration $1 was edited after it had been applied',
      );
      throw new CannotStart(`The data could not be migrated, and was not changed: ${why}`, {
        cause,
      });
    }
  }
}
