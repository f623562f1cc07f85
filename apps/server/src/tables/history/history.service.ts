import { Injectable } from '@nestjs/common';
import { Database, latestFirst } from '../../platform/database';
import { ListingService } from '../listing.service';
import {
  selectMeetings,
  selectResults,
  type Meetings,
  type Results,
} from '../storage/tables.repository';

const MOST_MEETINGS = 20;

/** A player's past games. Seats that they filled for others on their device are not part of it. */
@Injectable()
export class HistoryService {
  constructor(
    private readonly database: Database,
    private readonly listing: ListingService,
  ) {}

  resultsOf(playerId: string): Promise<Results[]> {
    return selectResults(this.database.sql, playerId);
  }

  /** Against the player's most frequent rivals, or against just `rivalId`. */
  meetingsOf(playerId: string, rivalId?: string): Promise<Meetings[]> {
    return selectMeetings(this.database.sql, playerId, rivalId ?? null, MOST_MEETINGS);
  }

  /** One page of finished games, latest first. */
  async gamesOf(playerId: string, { publicOnly, after }: { publicOnly: boolean; after?: string }) {
    const page = latestFirst('endedAt', 'tableId', after);
    const { rows, next } = page.cut(
      await this.database.prisma.seat.findMany({
        where: {
          ...{ playerId, endedAt: { not: null }, localName: null, AND: page.beyond },
          ...(publicOnly && { table: { visibility: 'public' } }),
        },
        ...page.order,
      }),
    );
    const tables = await this.listing.summaries(rows.map(({ tableId }) => tableId));
    const games = rows.flatMap(({ tableId, index, endedAt, outcome }) => {
      const table = tables.find(({ id }) => id === tableId);
      if (!table || !endedAt) return [];
      const standing = table.result?.kind === 'ranked' ? table.result.standings[index] : undefined;
      return { table, endedAt: endedAt.toISOString(), outcome, standing: standing ?? null };
    });
    return { games, next };
  }

  /** Of every table that a player has sat at or hosted, unfinished ones too. */
  async tableIdsOf(playerId: string): Promise<string[]> {
    const { seat, table } = this.database.prisma;
    const seats = await seat.findMany({
      where: { playerId },
      select: { tableId: true },
      orderBy: { endedAt: 'asc' },
    });
    const hosted = await table.findMany({ where: { hostId: playerId }, select: { id: true } });
    return [...new Set([...seats.map(({ tableId }) => tableId), ...hosted.map(({ id }) => id)])];
  }
}
