import { Injectable } from '@nestjs/common';
import { forbidden, invalid, limitReached, limits, noSuchPlayer } from '@turnstone/contracts';
import { Database, lockRows, sqlIn, type Queries } from '../../platform/database';
import { selectPlayers, selectTies } from './members.repository';

/** Who follows whom. */
@Injectable()
export class FollowsService {
  constructor(private readonly database: Database) {}

  async follow(playerId: string, followedId: string): Promise<void> {
    if (playerId === followedId) throw invalid('yourself', 'that is you');
    await this.database.transaction(async (queries) => {
      await lockRows(queries, 'Player', [playerId, followedId]);
      const sql = sqlIn(queries);
      if ((await selectPlayers(sql, [followedId])).length === 0) throw noSuchPlayer();
      const { followed, blocked } = await selectTies(sql, playerId);
      if (blocked.has(followedId)) throw forbidden('blocked', 'one of you blocks the other');
      if (followed.has(followedId)) return;
      // The banned are not listed, so can't be unfollowed, and don't count towards the limit.
      if ((await selectPlayers(sql, [...followed])).length >= limits.followed)
        throw limitReached('followed players', limits.followed);
      await queries.follow.createMany({ data: { playerId, followedId } });
    });
  }

  async unfollow(playerId: string, followedId: string): Promise<void> {
    await this.database.prisma.follow.deleteMany({ where: { playerId, followedId } });
  }

  /** Call it in the transaction that stores a block, before storing it. It reaches their bots too. */
  async endBetween(queries: Queries, oneId: string, otherId: string): Promise<void> {
    const withBots = async (ownerId: string) => {
      const bots = await queries.player.findMany({ where: { ownerId }, select: { id: true } });
      return [ownerId, ...bots.map(({ id }) => id)];
    };
    const [one, other] = [await withBots(oneId), await withBots(otherId)];
    // Following locks these rows too, so a simultaneous follow is either deleted here or refused.
    await lockRows(queries, 'Player', [...one, ...other]);
    await queries.follow.deleteMany({
      where: {
        OR: [
          { playerId: { in: one }, followedId: { in: other } },
          { playerId: { in: other }, followedId: { in: one } },
        ],
      },
    });
  }
}
