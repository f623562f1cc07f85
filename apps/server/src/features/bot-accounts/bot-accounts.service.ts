import { Injectable } from '@nestjs/common';
import {
  limitReached,
  limits,
  noSuchPlayer,
  noSuchThing,
  type BotAccount,
  type BotAccounts,
  type NewApiToken,
} from '@turnstone/contracts';
import { randomUUID } from 'node:crypto';
import {
  AccountEvents,
  accountRow,
  ifNameIsTaken,
  lockPlayer,
  newApiToken,
  refOf,
} from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, type ApiToken, type Queries } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { hashOf } from '../../platform/secrets';
import { ListingService } from '../../tables';
import { DepartureService } from '../my-account';

const shown = ({ id, ending, createdAt }: ApiToken) => ({
  id,
  ending,
  createdAt: createdAt.toISOString(),
});

/** Accounts for other people's programs. They have no password, only tokens that their owner makes. */
@Injectable()
export class BotAccountsService {
  constructor(
    private readonly database: Database,
    private readonly departure: DepartureService,
    private readonly listing: ListingService,
    private readonly rates: RateLimits,
    private readonly events: AccountEvents,
    private readonly clock: Clock,
  ) {}

  async of(ownerId: string): Promise<BotAccounts> {
    const bots = await this.database.prisma.player.findMany({
      where: { ownerId },
      orderBy: { createdAt: 'asc' },
      include: { tokens: { orderBy: { id: 'asc' } } },
    });
    const listed = bots.map(async (bot) => ({
      ...refOf(bot),
      tokens: bot.tokens.map(shown),
      playing: await this.listing.countRunning(bot.id),
    }));
    return { bots: await Promise.all(listed) };
  }

  async create(ownerId: string, name: string, address: string): Promise<BotAccount> {
    await this.rates.spend('signUpsByAddress', address);
    return this.asOwner(ownerId, async ({ player }) => {
      const owned = await player.count({ where: { ownerId } });
      if (owned >= limits.botAccounts) throw limitReached('bot accounts', limits.botAccounts);
      const data = { ...accountRow(randomUUID(), name), ownerId };
      return {
        ...refOf(await player.create({ data }).catch(ifNameIsTaken)),
        tokens: [],
        playing: 0,
      };
    });
  }

  async erase(ownerId: string, botId: string): Promise<void> {
    await mustOwn(this.database.prisma, ownerId, botId);
    await this.departure.erase(botId);
  }

  issueToken(ownerId: string, botId: string): Promise<NewApiToken> {
    return this.asOwner(ownerId, async (queries) => {
      await mustOwn(queries, ownerId, botId);
      const issued = await queries.apiToken.count({ where: { botId } });
      if (issued >= limits.tokensPerBot)
        throw limitReached('tokens for a bot', limits.tokensPerBot);
      const token = newApiToken();
      const data = {
        botId,
        hash: hashOf(token),
        ending: token.slice(-4),
        createdAt: new Date(this.clock.now()),
      };
      return { ...shown(await queries.apiToken.create({ data })), token };
    });
  }

  async revokeToken(ownerId: string, id: string): Promise<void> {
    const { count } = await this.database.prisma.apiToken.deleteMany({
      where: { id, bot: { ownerId } },
    });
    if (count === 0) throw noSuchThing('token of yours');
    this.events.sessionEnded.next({ id, reason: 'revoked' });
  }

  private asOwner<Value>(id: string, work: (queries: Queries) => Promise<Value>): Promise<Value> {
    return this.database.transaction(async (queries) => {
      await lockPlayer(queries, id);
      return work(queries);
    });
  }
}

async function mustOwn(queries: Queries, ownerId: string, id: string): Promise<void> {
  if ((await queries.player.count({ where: { id, ownerId } })) === 0) throw noSuchPlayer();
}
