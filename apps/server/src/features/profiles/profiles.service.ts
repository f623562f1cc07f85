import { Injectable } from '@nestjs/common';
import {
  noSuchPlayer,
  type Career,
  type HeadToHead,
  type History,
  type Profile,
} from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import { Database } from '../../platform/database';
import { Games, HistoryService } from '../../tables';
import { MembersService } from '../members';
import { shown } from '../ratings';
import { scoringOf } from './scoring';

const CHART_POINTS = 200;

/** A player's results, ratings and past games. */
@Injectable()
export class ProfilesService {
  constructor(
    private readonly database: Database,
    private readonly past: HistoryService,
    private readonly games: Games,
    private readonly members: MembersService,
  ) {}

  async profile(playerId: string, readerId: string | undefined): Promise<Profile> {
    const { prisma } = this.database;
    const player = await prisma.player.findUnique({
      where: { id: playerId },
      select: { ...asRef.select, createdAt: true, owner: asRef, ratings: true },
    });
    if (!player) throw noSuchPlayer();

    const tallies = await this.past.resultsOf(playerId);
    const careers = tallies.map(
      async ({ game, place, players, score, ...results }): Promise<Career> => {
        const averages = place === null || players === null ? null : { place, players, score };
        const scoring = scoringOf(this.games.find(game));
        const rating = player.ratings.find((row) => row.game === game && row.games > 0);
        if (!rating) return { game, results, scoring, averages, rating: null, chart: [] };
        return {
          game,
          results,
          scoring,
          averages,
          rating: shown(rating),
          chart: await this.chart(playerId, game),
        };
      },
    );
    return {
      player: refOf(player),
      since: player.createdAt.toISOString(),
      owner: player.owner && refOf(player.owner),
      careers: await Promise.all(careers),
      headToHead: readerId ? await this.headToHead(playerId, readerId) : [],
      activity: await this.members.activityOf(playerId, readerId),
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

  /** It counts private games too, so others see only what they took part in. */
  private async headToHead(playerId: string, readerId: string): Promise<HeadToHead[]> {
    const meetings = await this.past.meetingsOf(
      playerId,
      readerId === playerId ? undefined : readerId,
    );
    if (meetings.length === 0) return [];
    const where = { id: { in: meetings.map(({ rivalId }) => rivalId) } };
    const rivals = await this.database.prisma.player.findMany({ where, ...asRef });
    return meetings.flatMap(({ rivalId, ...record }) => {
      const rival = rivals.find(({ id }) => id === rivalId);
      return rival ? { rival: refOf(rival), ...record } : [];
    });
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
