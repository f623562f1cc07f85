import { Injectable } from '@nestjs/common';
import { conflict, limits } from '@turnstone/contracts';
import { abandon, isBotsOnly } from '@turnstone/table';
import { Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { Referee } from '../play/referee';

export const BOT_TABLES_SWEEP_MS = 5000;

/** A guest who has signed out can't sign in again. */
const canReturn = { bannedAt: null, OR: [{ isAnonymous: false }, { sessions: { some: {} } }] };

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
    const { table } = this.database.prisma;
    const where = { botsOnly: true, rated: false };
    const running = await table.findMany({ where, select: { id: true } });
    if (running.length === 0) return;
    const wanted = await table.findMany({
      where: { ...where, OR: [{ host: canReturn }, { seats: { some: { player: canReturn } } }] },
      select: { id: true, hostId: true },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
    const kept = withinLimits(wanted);
    for (const { id } of running) if (!kept.includes(id)) await this.end(id).catch(logFailure);
  }

  private async end(tableId: string): Promise<void> {
    await this.referee.submit(tableId, (table) => {
      if (!isBotsOnly(table)) throw conflict('stale-decision', 'a player is back');
      return abandon(table);
    });
  }
}

/** Takes tables oldest first. Every host's first table comes before anyone's second. */
function withinLimits(tables: { id: string; hostId: string | null }[]): string[] {
  const placed = tables.map(({ id, hostId }, index) => ({
    id,
    place: tables.slice(0, index).filter((earlier) => earlier.hostId === hostId).length,
  }));
  return placed
    .filter(({ place }) => place < limits.botTables.host)
    .sort((one, other) => one.place - other.place)
    .slice(0, limits.botTables.site)
    .map(({ id }) => id);
}
