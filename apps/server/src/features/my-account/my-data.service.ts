import { Injectable } from '@nestjs/common';
import { notSignedIn } from '@turnstone/contracts';
import { Database } from '../../platform/database';
import { HistoryService, ListingService, RecordsService } from '../../tables';

/** All that is kept about a player, but for secrets: hashes, tokens, and devices' and webhooks' URLs. */
const personal = {
  id: true,
  name: true,
  createdAt: true,
  isAdmin: true,
  emailAddress: { select: { address: true } },
  emailLinks: { select: { purpose: true, address: true, expiresAt: true } },
  sessions: { select: { createdAt: true, expiresAt: true } },
  bots: { select: { id: true, name: true, createdAt: true } },
  absences: true,
  notes: { select: { tableId: true, text: true } },
  ratings: { omit: { playerId: true } },
  ratingChanges: { select: { tableId: true, game: true, points: true, change: true, at: true } },
  messages: { select: { tableId: true, text: true, at: true } },
  shuns: { select: { shunned: { select: { id: true, name: true } }, blocks: true } },
  follows: { select: { followed: { select: { id: true, name: true } } } },
  hidesPresence: true,
  reportsMade: { select: { accusedId: true, text: true, at: true } },
  notifications: { select: { tableId: true, kind: true, read: true, at: true } },
  outlets: { select: { service: true, language: true } },
  lostOutlets: { select: { service: true, status: true, at: true } },
  organised: { select: { id: true, name: true, createdAt: true } },
  entries: { select: { eventId: true, out: true, joinedAt: true } },
  seek: { select: { pool: true, stakes: true } },
} as const;

@Injectable()
export class MyDataService {
  constructor(
    private readonly database: Database,
    private readonly listing: ListingService,
    private readonly history: HistoryService,
    private readonly records: RecordsService,
  ) {}

  /** JSON in pieces, since a keen player's would not fit in memory. */
  async of(id: string): Promise<AsyncIterable<string>> {
    const player = await this.database.prisma.player.findUnique({
      where: { id },
      select: personal,
    });
    if (!player) throw notSignedIn();
    return this.pieces(player, await this.history.tableIdsOf(id));
  }

  private async *pieces(player: object, tableIds: string[]): AsyncIterable<string> {
    yield `{"player":${JSON.stringify(player)},\n"games":[`;
    let separator = '\n';
    for (const id of tableIds) {
      const [table] = await this.listing.summaries([id]);
      if (!table) continue;
      yield `${separator}{"table":${JSON.stringify(table)},"record":`;
      yield* (await this.records.exists(id)) ? (await this.records.file(id)).pieces : ['null'];
      yield '}';
      separator = ',\n';
    }
    yield ']}\n';
  }
}
