import { Injectable } from '@nestjs/common';
import { limits, seatsOf, type Leaderboard, type RatingChanges } from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import { Database, highestFirst, stillWith } from '../../platform/database';
import { Games, ListingService, unratedSeatsAt } from '../../tables';
import { shown } from './rating';
import { selectOpponents } from './ratings.repository';

/** The provisional players on a leaderboard are chosen from this many, by their points. */
const PROVISIONAL_CANDIDATES = 100;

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
      provisional: next ? [] : await this.provisional(game),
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

  /** Points would put someone first for beating a spare account, so each opponent counts only once. */
  private async provisional(game: string): Promise<Leaderboard['provisional']> {
    const rows = await this.database.prisma.rating.findMany({
      where: { game, established: false, games: { gt: 0 }, player: { bannedAt: null } },
      include: { player: asRef },
      orderBy: [{ points: 'desc' }, { playerId: 'desc' }],
      take: PROVISIONAL_CANDIDATES,
    });
    const ids = rows.map(({ playerId }) => playerId);
    const opponents = await selectOpponents(this.database.sql, game, ids);
    return stillWith('player', rows)
      .map((row) => {
        const { met = 0, beaten = 0 } =
          opponents.find(({ playerId }) => playerId === row.playerId) ?? {};
        return { player: refOf(row.player), rating: shown(row), met, beaten };
      })
      .sort(
        (one, other) =>
          other.beaten - one.beaten ||
          other.met - one.met ||
          one.player.name.localeCompare(other.player.name),
      )
      .slice(0, limits.rowsPerPage);
  }
}
