import { Injectable } from '@nestjs/common';
import { noSuchPlayer, type Career, type History, type Profile } from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import { Database } from '../../platform/database';
import { HistoryService } from '../../tables';
import { shown } from '../ratings';

const CHART_POINTS = 200;

/** A player's results, ratings and past games. */
@Injectable()
export class ProfilesService {
  constructor(
    private readonly database: Database,
    private readonly past: HistoryService,
  ) {}

  async profile(playerId: string): Promise<Profile> {
    const { prisma } = this.database;
    const player = await prisma.player.findUnique({
      where: { id: playerId },
      select: { ...asRef.select, createdAt: true, owner: asRef, ratings: true },
    });
    if (!player) throw noSuchPlayer();

    const tallies = await this.past.resultsOf(playerId);
    const careers = tallies.map(async ({ game, ...results }): Promise<Career> => {
      const rating = player.ratings.find((row) => row.game === game && row.games > 0);
      if (!rating) return { game, results, rating: null, chart: [] };
      return { game, results, rating: shown(rating), chart: await this.chart(playerId, game) };
    });
    return {
      player: refOf(player),
      since: player.createdAt.toISOString(),
      owner: player.owner && refOf(player.owner),
      careers: await Promise.all(careers),
    };
  }

  async history(playerId: string, readerId: string | undefined, after?: string): Promise<History> {
    const { games, next } = await this.past.gamesOf(playerId, {
      publicOnly: readerId !== playerId,
      after,
    });
    const changes = await this.database.prisma.ratingChange.findMany({
      where: { playerId, tableId: { in: games.map(({ table }) => table.id) } },
      select: { tableId: true, change: true },
    });
    const changeAt = (id: string) => changes.find(({ tableId }) => tableId === id)?.change ?? null;
    return { games: games.map((game) => ({ ...game, change: changeAt(game.table.id) })), next };
  }

  private async chart(playerId: string, game: string): Promise<Career['chart']> {
    const latest = await this.database.prisma.ratingChange.findMany({
      where: { playerId, game },
      orderBy: { at: 'desc' },
      take: CHART_POINTS,
      select: { at: true, points: true, change: true },
    });
    const first = latest.at(-1);
    const start = first ? [{ at: first.at, points: first.points - first.change }] : [];
    return [...start, ...latest.reverse()].map(({ at, points }) => ({
      at: at.toISOString(),
      points,
    }));
  }
}
