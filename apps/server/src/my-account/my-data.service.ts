import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { RecordsService } from '../replays/records.service';
import { summaryOfRow, withSeats } from '../tables/storage/rows';

/** All that is kept about a player, but for secrets: hashes, tokens and where they are notified. */
const personal = {
  id: true,
  name: true,
  createdAt: true,
  isAdmin: true,
  sessions: { select: { createdAt: true, expiresAt: true } },
  bots: { select: { id: true, name: true, createdAt: true } },
  ratings: { omit: { playerId: true } },
  ratingChanges: { select: { tableId: true, game: true, points: true, change: true, at: true } },
  messages: { select: { tableId: true, text: true, at: true } },
  shuns: { select: { shunned: { select: { id: true, name: true } }, blocks: true } },
  reportsMade: { select: { accusedId: true, text: true, at: true } },
  notifications: { select: { tableId: true, kind: true, read: true, at: true } },
  outlets: { select: { service: true, language: true } },
  seek: { select: { pool: true } },
  hosted: { select: { id: true } },
  seats: { select: { tableId: true }, orderBy: { endedAt: 'asc' } },
} as const;

@Injectable()
export class MyDataService {
  constructor(
    private readonly database: Database,
    private readonly records: RecordsService,
  ) {}

  /** JSON in pieces, one game at a time, since a keen player's would not fit in memory. */
  async of(id: string): Promise<AsyncIterable<string>> {
    const { seats, hosted, ...player } = await this.database.prisma.player.findUniqueOrThrow({
      where: { id },
      select: personal,
    });
    const tableIds = [...seats.map(({ tableId }) => tableId), ...hosted.map((table) => table.id)];
    return this.pieces(player, new Set(tableIds));
  }

  private async *pieces(player: object, tableIds: Set<string>): AsyncIterable<string> {
    yield `{"player":${JSON.stringify(player)},\n"games":[`;
    let separator = '\n';
    for (const id of tableIds) {
      const row = await this.database.prisma.table.findUnique({
        where: { id },
        include: withSeats,
      });
      if (!row) continue;
      const record = row.status === 'finished' ? (await this.records.reel(id)).record : null;
      yield separator + JSON.stringify({ table: summaryOfRow(row), record });
      separator = ',\n';
    }
    yield ']}\n';
  }
}
