import { Injectable } from '@nestjs/common';
import { seatsOf, type Leaderboard, type RatingChanges } from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import { Database, highestFirst, stillWith } from '../../platform/database';
import { Games, ListingService, unratedSeatsAt } from '../../tables';
import { shown } from './rating';

@Injectable()
export class RatingsService {
  constructor(
    private readonly database: Database,
    private readonly listing: ListingService,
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
    const { prisma } = this.database;
    const [table] = await this.listing.summaries([tableId]);
    const rows = await prisma.ratingChange.findMany({ where: { tableId } });
    const changes = rows.flatMap(({ playerId, points, change }) =>
      (table ? seatsOf(table, playerId) : []).map((seat) => ({ seat, points, change })),
    );
    return {
      changes: changes.sort((one, other) => one.seat - other.seat),
      unchanged: await unratedSeatsAt(prisma, tableId),
    };
  }
}
