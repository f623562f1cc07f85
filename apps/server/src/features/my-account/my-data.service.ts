import { Injectable } from '@nestjs/common';
import { notSignedIn } from '@turnstone/contracts';
import { Database } from '../../platform/database';
import { summaryOfRow, withSeats } from '../../tables';
import { hasRecord, RecordsService } from '../replays';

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
  lostOutlets: { select: { service: true, status: true, at: true } },
  seek: { select: { pool: true, stakes: true } },
  hosted: { select: { id: true } },
  seats: { select: { tableId: true }, orderBy: { endedAt: 'asc' } },
} as const;

@Injectable()
export class MyDataService {
  constructor(
    private readonly database: Database,
    private readonly records: RecordsService,
  ) {}

  /** JSON in pieces, since a keen player's would not fit in memory. */
  async of(id: string): Promise<AsyncIterable<string>> {
    const found = await this.database.prisma.player.findUnique({ where: { id }, select: personal });
    if (!found) throw notSignedIn();
    const { seats, hosted, ...player } = found;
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
      yield `${separator}{"table":${JSON.stringify(summaryOfRow(row))},"record":`;
      yield* hasRecord(row) ? (await this.records.file(id)).json : ['null'];
      yield '}';
      separator = ',\n';
    }
    yield ']}\n';
  }
}
