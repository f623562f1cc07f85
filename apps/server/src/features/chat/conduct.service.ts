import { Injectable } from '@nestjs/common';
import {
  invalid,
  limitReached,
  limits,
  noSuchPlayer,
  noSuchThing,
  type NewReport,
  type Shunned,
  type Shunning,
} from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, stillWith } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { SeatingService } from '../../tables';
import { FollowsService } from '../members';

/** What a player can do about another: mute, block and report. */
@Injectable()
export class ConductService {
  constructor(
    private readonly database: Database,
    private readonly seating: SeatingService,
    private readonly follows: FollowsService,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
  ) {}

  async shunnedBy(playerId: string): Promise<Shunned> {
    const shuns = await this.database.prisma.shun.findMany({
      where: { playerId },
      include: { shunned: asRef },
    });
    // Sorting by name in the query would read every player.
    const byName = stillWith('shunned', shuns).sort((one, other) =>
      one.shunned.name.localeCompare(other.shunned.name),
    );
    return {
      shunned: byName.map(({ shunned, blocks }) => ({
        player: refOf(shunned),
        how: blocks ? 'block' : 'mute',
      })),
    };
  }

  async shun(playerId: string, shunnedId: string, how: Shunning['how']): Promise<void> {
    await this.another(playerId, shunnedId);
    const { shun } = this.database.prisma;
    const others = await shun.count({ where: { playerId, shunnedId: { not: shunnedId } } });
    if (others >= limits.mutedOrBlocked)
      throw limitReached('muted or blocked players', limits.mutedOrBlocked);
    const [pair, blocks] = [{ playerId, shunnedId }, how === 'block'];
    await this.database.transaction(async (queries) => {
      if (blocks) await this.follows.endBetween(queries, playerId, shunnedId);
      await queries.shun.upsert({
        where: { playerId_shunnedId: pair },
        create: { ...pair, blocks },
        update: { blocks },
      });
    });
    if (!blocks) return;
    const bots = await this.database.prisma.player.findMany({ where: { ownerId: shunnedId } });
    await this.seating.separate(playerId, [shunnedId, ...bots.map(({ id }) => id)]);
  }

  async forgive(playerId: string, shunnedId: string): Promise<void> {
    await this.database.prisma.shun.deleteMany({ where: { playerId, shunnedId } });
  }

  async report(
    reporterId: string,
    { playerId: accusedId, messageId, text }: NewReport,
  ): Promise<void> {
    const { name: accusedName } = await this.another(reporterId, accusedId);
    await this.rates.spend('reports', reporterId);
    const { message, report } = this.database.prisma;
    const quoted = messageId
      ? await message.findFirst({ where: { id: messageId, authorId: accusedId } })
      : undefined;
    if (quoted === null) throw noSuchThing('message of that player’s');
    const at = new Date(this.clock.now());
    await report.create({
      data: { reporterId, accusedId, accusedName, text, messageId, quote: quoted?.text, at },
    });
  }

  private async another(playerId: string, id: string): Promise<{ name: string }> {
    if (id === playerId) throw invalid('yourself', 'that is you');
    const player = await this.database.prisma.player.findUnique({ where: { id }, ...asRef });
    if (!player) throw noSuchPlayer();
    return player;
  }
}
