import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DAY_MS, playersAt, seatsOf } from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import type { StartedTable } from '@turnstone/table';
import { Clock } from '../../platform/clock';
import { lockRows, type Queries } from '../../platform/database';
import { noteUnrated, TableHooks } from '../../tables';
import {
  countingFor,
  ESTABLISHED,
  LEAD,
  newcomer,
  pointsOf,
  rankOf,
  skillAfter,
  whyUnrated,
  type Entrant,
  type Leads,
  type Team,
} from './rating';

/** Changes ratings in the commit that ends a rated game. */
@Injectable()
export class RatingWriter implements OnModuleInit {
  constructor(
    private readonly hooks: TableHooks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.hooks.inStepCommit(({ table }) => {
      const { result, course } = table.position;
      if (!table.rated || result?.kind !== 'ranked') return undefined;
      // Until everyone has moved a game can be aborted, so leaving it then proves nothing.
      if (course.seats.some(({ moved }) => !moved)) {
        return (queries) => noteUnrated(queries, { tableId: table.id }, 'early-end');
      }
      const ranks = result.standings.map(({ rank }) => rank);
      return (queries) => this.store(queries, table, ranks);
    });
  }

  private async store(queries: Queries, table: StartedTable, ranks: number[]): Promise<void> {
    const [tableId, game, now] = [table.id, table.game.id, new Date(this.clock.now())];
    const field = await lockedField(queries, table, ranks);
    const leads = await leadsAmong(queries, field, game, now);

    for (const player of field) {
      const { playerId, rank } = player;
      const opponents = countingFor(player, field, leads);
      if (opponents.length === 0) {
        await noteUnrated(queries, { tableId, playerId }, whyUnrated(player, field));
        continue;
      }
      const { mu, sigma } = skillAfter(player, field, opponents);
      const points = pointsOf({ mu, sigma });
      const ids = (teams: Team[]) => teams.flat().map((other) => other.playerId);
      await queries.ratingChange.createMany({
        data: {
          ...{ tableId, playerId, game, points, change: points - player.points, at: now },
          met: ids(opponents),
          beat: ids(opponents.filter((team) => rankOf(team) > rank)),
          lostTo: ids(opponents.filter((team) => rankOf(team) < rank)),
        },
      });
      const games = player.games + 1;
      const established =
        player.established ||
        (games >= ESTABLISHED.games &&
          (await opponentsMet(queries, playerId, game)) >= ESTABLISHED.opponents);
      await queries.rating.updateMany({
        where: { playerId, game },
        data: { mu, sigma, points, games, established },
      });
    }
  }
}

/** The players are locked, so that two games of one of them can end at once, on any nodes. */
async function lockedField(queries: Queries, table: StartedTable, ranks: number[]) {
  const game = table.game.id;
  const ids = await lockRows(queries, 'Player', playersAt(table));
  await queries.rating.createMany({
    data: ids.map((playerId) => ({ playerId, game, ...newcomer, points: pointsOf(newcomer) })),
    skipDuplicates: true,
  });
  const rows = await queries.rating.findMany({
    where: { playerId: { in: ids }, game },
    orderBy: { playerId: 'asc' },
  });
  return rows.map((row) => {
    const seat = at(seatsOf(table, row.playerId), 0);
    const side = table.sides.findIndex((seats) => seats.includes(seat));
    return { ...row, side, rank: at(ranks, seat) };
  });
}

/** A game may have counted for only one of two players, so both their records are asked. */
async function leadsAmong(
  queries: Queries,
  field: Entrant[],
  game: string,
  now: Date,
): Promise<Leads> {
  const recent = await queries.ratingChange.findMany({
    where: {
      playerId: { in: field.map(({ playerId }) => playerId) },
      game,
      at: { gt: new Date(now.getTime() - LEAD.days * DAY_MS) },
    },
    select: { tableId: true, playerId: true, beat: true, lostTo: true },
  });
  const wins = (winner: string, loser: string) => {
    const won = recent.filter(
      ({ playerId, beat, lostTo }) =>
        (playerId === winner && beat.includes(loser)) ||
        (playerId === loser && lostTo.includes(winner)),
    );
    return new Set(won.map(({ tableId }) => tableId)).size;
  };
  return (winner, loser) => wins(winner, loser) - wins(loser, winner);
}

async function opponentsMet(queries: Queries, playerId: string, game: string): Promise<number> {
  const games = await queries.ratingChange.findMany({
    where: { playerId, game },
    select: { met: true },
  });
  return new Set(games.flatMap(({ met }) => met)).size;
}
