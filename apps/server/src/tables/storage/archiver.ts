import { Injectable } from '@nestjs/common';
import { Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';

/** In one row of the archive. Readers count on it, so it is part of the format. */
export const STEPS_A_BLOCK = 50;
export const ARCHIVE_EVERY_MS = 2000;
/** Keeps the embedded database from holding the event loop for long. */
const AT_ONCE = { games: 2, blocks: 3 };

/** Moves finished games' steps into the archive, where they take a fraction of the room. */
@Injectable()
export class Archiver {
  constructor(
    private readonly database: Database,
    private readonly time: SiteTime,
    private readonly sweeper: Sweeper,
  ) {
    sweeper.every(ARCHIVE_EVERY_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    while (!this.sweeper.hasStopped && (await this.archiveSome()) > 0);
  }

  /**
   * In one statement, so that each step is always in exactly one of the two places. A long game takes
   * several, from its end: backups tell by the first step whether a game is archived.
   */
  private async archiveSome(): Promise<number> {
    const archived = await this.database.sql`
      WITH due AS (
        SELECT id, coalesce((SELECT max(seq) FROM "Step" WHERE "tableId" = "Table".id), 0)
          / ${STEPS_A_BLOCK}::int - ${AT_ONCE.blocks}::int + 1 AS "firstBlock"
        FROM "Table" WHERE "dueAt" <= ${this.time.now()} AND status = 'finished'
        ORDER BY "dueAt" LIMIT ${AT_ONCE.games} FOR NO KEY UPDATE SKIP LOCKED
      ), done AS (
        UPDATE "Table" SET "dueAt" = null WHERE id = ANY(ARRAY(SELECT id FROM due WHERE "firstBlock" <= 0))
      ), moved AS (
        DELETE FROM "Step" USING due
        WHERE "tableId" = ANY(ARRAY(SELECT id FROM due)) AND "tableId" = due.id
          AND seq >= "firstBlock" * ${STEPS_A_BLOCK}::int
        RETURNING "Step".*
      ), packed AS (
        INSERT INTO "Archive" ("tableId", block, steps)
        SELECT "tableId", seq / ${STEPS_A_BLOCK}::int, json_agg(moved ORDER BY seq) FROM moved GROUP BY 1, 2
      )
      SELECT id FROM due`;
    return archived.length;
  }
}
