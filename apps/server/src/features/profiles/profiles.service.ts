import { Injectable } from '@nestjs/common';
import {
  noSuchPlayer,
  type Career,
  type History,
  type Outcome,
  type Profile,
} from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import { Database, latestFirst } from '../../platform/database';
import { summaryOfRow, withSeats } from '../../tables';
import { shown } from '../ratings';

const CHART_POINTS = 200;

/** A player's record. Seats that they filled for others on their device are not part of it. */
@Injectable()
export class ProfilesService {
  constructor(private readonly database: Database) {}

  async profile(playerId: string): Promise<Profile> {
    const { prisma } = this.database;
    const player = await prisma.player.findUnique({
      where: { id: playerId },
      select: { ...asRef.select, createdAt: true, owner: asRef, ratings: true },
    });
    if (!player) throw noSuchPlayer();

    const tallies = await prisma.$queryRaw<({ game: string } & Record<Outcome, number>)[]>`
      SELECT game,
        count(*) FILTER (WHERE outcome = 'won')::int AS won,
        count(*) FILTER (WHERE outcome = 'drew')::int AS drew,
        count(*) FILTER (WHERE outcome = 'lost')::int AS lost
      FROM "Seat" JOIN "Table" ON id = "tableId"
      WHERE "playerId" = ${playerId} AND outcome IS NOT NULL AND "localName" IS NULL
      GROUP BY game ORDER BY game`;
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
    const page = latestFirst('endedAt', 'tableId', after);
    const { rows, next } = page.cut(
      await this.database.prisma.seat.findMany({
        where: {
          ...{ playerId, endedAt: { not: null }, localName: null, AND: page.beyond },
          ...(readerId !== playerId && { table: { visibility: 'public' } }),
        },
        include: {
          table: {
            include: {
              ...withSeats,
              ratingChanges: { where: { playerId }, select: { change: true } },
            },
          },
        },
        ...page.order,
      }),
    );
    const games = rows.map(({ table, endedAt, outcome }) => ({
      table: summaryOfRow(table),
      endedAt: (endedAt ?? table.createdAt).toISOString(),
      outcome,
      change: table.ratingChanges[0]?.change ?? null,
    }));
    return { games, next };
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
