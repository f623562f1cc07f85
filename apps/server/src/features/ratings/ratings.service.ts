import { Injectable } from '@nestjs/common';
import type { Leaderboard, RatingChanges, UnratedFor } from '@turnstone/contracts';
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
    const { ratingChange, seat } = this.database.prisma;
    const seats = await seat.findMany({ where: { tableId }, orderBy: { index: 'asc' } });
    const changes = await ratingChange.findMany({ where: { tableId } });
    return {
      changes: seats.flatMap(({ index, playerId }) => {
        const own = changes.find((row) => row.playerId === playerId);
        return own ? { seat: index, points: own.points, change: own.change } : [];
      }),
      unchanged: seats.flatMap(({ index, unratedFor }) =>
        unratedFor ? { seat: index, why: unratedFor as UnratedFor } : [],
      ),
    };
  }
}
