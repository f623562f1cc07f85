import { Injectable } from '@nestjs/common';
import { conflict, limits } from '@turnstone/contracts';
import { abandon, isBotsOnly } from '@turnstone/table';
import { Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { Referee } from '../play/referee';

export const BOT_TABLES_SWEEP_MS = 5000;

/**
 * Resigning or running out of time leaves a game to bots too, and neither can be refused. This ends
 * such games past the limits, the latest of the busiest hosts first, and those that nobody can come
 * back to. A rated game is always played out.
 */
@Injectable()
export class BotTables {
  constructor(
    private readonly database: Database,
    private readonly referee: Referee,
    sweeper: Sweeper,
  ) {
    sweeper.every(BOT_TABLES_SWEEP_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const tables = await this.database.sql<{ id: string; place: number; wanted: boolean }>`
      SELECT id, (row_number() OVER (PARTITION BY "hostId" ORDER BY "createdAt", id))::int AS place,
        EXISTS (
          SELECT FROM "Player"
          WHERE id = ANY(ARRAY(SELECT "playerId" FROM "Seat" WHERE "tableId" = "Table".id) || "hostId")
            AND "bannedAt" IS NULL
            AND (NOT "isAnonymous" OR EXISTS (SELECT FROM "Session" WHERE "userId" = "Player".id))
        ) AS wanted
      FROM "Table" WHERE "botsOnly" AND NOT rated ORDER BY place, "createdAt"`;
    const { host, site } = limits.botTables;
    const kept = new Set(
      tables.filter(({ wanted, place }) => wanted && place <= host).slice(0, site),
    );
    for (const { id } of tables.filter((table) => !kept.has(table)))
      await this.end(id).catch(logFailure);
  }

  private async end(tableId: string): Promise<void> {
    await this.referee.submit(tableId, (table) => {
      if (!isBotsOnly(table)) throw conflict('stale-decision', 'a player is back');
      return abandon(table);
    });
  }
}
