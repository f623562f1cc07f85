import { Injectable } from '@nestjs/common';
import type { Leaderboard, RatingChanges } from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import { Database, highestFirst, stillWith } from '../../platform/database';
import { Games } from '../../tables';
import { shown } from './rating';

@Injectable()
export class RatingsService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
  ) {}

  async leaderboard(gameId: string, after?: string): Promise<Leaderboard> {
    const { id: game } = this.games.get(gameId.toLowerCase());
    const page = highestFirst('points', 'playerId', after);
    const { rows, next } = page.cut(
      await this.database.prisma.rating.findMany({
        where: { game, established: true, player: { bannedAt: null }, AND: page.beyond },
        include: { player: asRef },
        ...page.order,
      }),
    );
    return {
      leaders: stillWith('player', rows).map((row) => ({
        player: refOf(row.player),
        rating: shown(row),
      })),
      next,
    };
  }

  async changesAt(tableId: string): Promise<RatingChanges> {
    return {
      changes: await this.database.prisma.$queryRaw`
        SELECT index AS seat, points, change FROM "RatingChange" JOIN "Seat" USING ("tableId", "playerId")
        WHERE "tableId" = ${tableId} ORDER BY index`,
      unchanged: await this.database.prisma.$queryRaw`
        SELECT index AS seat, "unratedFor" AS why FROM "Seat"
        WHERE "tableId" = ${tableId} AND "unratedFor" IS NOT NULL ORDER BY index`,
    };
  }
}
