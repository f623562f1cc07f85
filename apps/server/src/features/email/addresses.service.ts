import { Injectable } from '@nestjs/common';
import {
  invalid,
  noSuchThing,
  Refused,
  type Language,
  type MyEmail,
  type NewEmail,
  type User,
} from '@turnstone/contracts';
import { lockPlayer } from '../../accounts';
import { Database, type Queries } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { hashOf } from '../../platform/secrets';
import { OutletsService, UnsubscribeTokens } from '../notifications';
import { EmailLinks, wrongLink } from './email-links';

/** Most providers ignore a tag after a plus, and some ignore dots, so neither gets round a limit. */
const mailboxOf = (address: string) => hashOf(address.replace(/\+[^@]*|\./g, ''));

/** A player's email address, and whether their notices go to it. */
@Injectable()
export class AddressesService {
  constructor(
    private readonly database: Database,
    private readonly links: EmailLinks,
    private readonly outlets: OutletsService,
    private readonly tokens: UnsubscribeTokens,
    private readonly rates: RateLimits,
  ) {}

  async of(playerId: string): Promise<MyEmail> {
    const email = await this.database.prisma.emailAddress.findUnique({
      where: { playerId },
      include: { outlet: true },
    });
    return {
      address: email?.address ?? null,
      pending: await this.links.pendingAddress(playerId),
      notices: Boolean(email?.outlet),
    };
  }

  /** The old address holds until the new one is confirmed. */
  async propose(player: User, { email, language }: NewEmail, ipAddress: string): Promise<void> {
    await this.rates.spend('confirmations', player.id);
    await this.rates.spend('confirmationsByAddress', ipAddress);
    await this.rates.spend('confirmationsToMailbox', mailboxOf(email));
    const failure = await this.links.send('confirm', { player, address: email, language });
    if (failure?.reason === 'no-such-mailbox')
      throw invalid('invalid-email', 'the mail server knows no such address');
    if (failure)
      throw new Refused(503, { code: 'email-not-sent', message: 'the email could not be sent' });
  }

  async confirm(token: string): Promise<void> {
    const { playerId, address, language } = await this.links.find('confirm', token);
    await this.outlets.mailTo(playerId, language as Language, async (queries) => {
      await this.links.spend(queries, 'confirm', token);
      await forgetAddress(queries, playerId);
      return queries.emailAddress.create({ data: { playerId, address } });
    });
  }

  async remove(playerId: string): Promise<void> {
    await this.database.transaction(async (queries) => {
      await lockPlayer(queries, playerId);
      await forgetAddress(queries, playerId);
    });
  }

  startNotices(playerId: string, language: Language): Promise<void> {
    return this.outlets.mailTo(playerId, language, async ({ emailAddress }) => {
      const email = await emailAddress.findUnique({ where: { playerId } });
      if (!email) throw noSuchThing('confirmed address');
      return email;
    });
  }

  async stopNotices(playerId: string): Promise<void> {
    await this.database.prisma.outlet.deleteMany({ where: { playerId, service: 'email' } });
  }

  /** It also succeeds if repeated, or if the address is gone: either way no more is sent. */
  async unsubscribe(token: string): Promise<void> {
    const emailId = await this.tokens.emailIdIn(token);
    if (!emailId) throw wrongLink();
    await this.database.prisma.outlet.deleteMany({ where: { emailId } });
  }
}

/** Its outlet goes with it, and so do the notices that were on their way. */
async function forgetAddress(queries: Queries, playerId: string): Promise<void> {
  await queries.emailAddress.deleteMany({ where: { playerId } });
  await queries.emailLink.deleteMany({ where: { playerId } });
  await queries.lostOutlet.deleteMany({ where: { playerId, service: 'email' } });
}
