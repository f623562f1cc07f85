import { Injectable } from '@nestjs/common';
import { DAY_MS, HOUR_MS, notFound, type Language } from '@turnstone/contracts';
import { randomBytes } from 'node:crypto';
import { lockPlayer } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, type Queries } from '../../platform/database';
import { Mailer, type MailFailure } from '../../platform/mail';
import { hashOf } from '../../platform/secrets';
import { texts, type Purpose } from './texts';

export const LINK_LIFETIME_MS: Record<Purpose, number> = { confirm: DAY_MS, reset: HOUR_MS };

export const wrongLink = () => notFound('wrong-link', 'the link is wrong, used or expired');

interface Recipient {
  player: { id: string; name: string };
  address: string;
  language: Language;
}

/** Links that prove that someone reads the mail to an address. Only their hashes are stored. */
@Injectable()
export class EmailLinks {
  constructor(
    private readonly database: Database,
    private readonly mailer: Mailer,
    private readonly clock: Clock,
  ) {}

  /** If the mail fails, its link is withdrawn. */
  async send(
    purpose: Purpose,
    { player, address, language }: Recipient,
  ): Promise<MailFailure | undefined> {
    const token = randomBytes(24).toString('hex');
    const hash = hashOf(token);
    const expiresAt = new Date(this.clock.now() + LINK_LIFETIME_MS[purpose]);
    await this.database.transaction(async (queries) => {
      await lockPlayer(queries, player.id);
      // Only the address that was asked for last can be confirmed.
      if (purpose === 'confirm')
        await queries.emailLink.deleteMany({ where: { playerId: player.id } });
      await queries.emailLink.create({
        data: { hash, playerId: player.id, purpose, address, language, expiresAt },
      });
    });

    const { subject, beforeLink, afterLink } = texts[language][purpose];
    const link = this.mailer.link(`/email/${purpose}`, token);
    const paragraphs = [beforeLink(player.name, new URL(link).host), link, afterLink];
    const failure = await this.mailer.send({ to: address, subject, paragraphs, language });
    if (failure) await this.database.prisma.emailLink.deleteMany({ where: { hash } });
    return failure;
  }

  /** The address that a player has been asked to confirm. */
  async pendingAddress(playerId: string): Promise<string | null> {
    const where = { playerId, ...this.usable('confirm') };
    return (await this.database.prisma.emailLink.findFirst({ where }))?.address ?? null;
  }

  async find(purpose: Purpose, token: string) {
    const link = await this.database.prisma.emailLink.findFirst({
      where: { hash: hashOf(token), ...this.usable(purpose) },
      include: { player: { include: { emailAddress: true } } },
    });
    if (!link) throw wrongLink();
    return link;
  }

  /** Uses a link up, or refuses if another request was quicker. */
  async spend(queries: Queries, purpose: Purpose, token: string): Promise<void> {
    const where = { hash: hashOf(token), ...this.usable(purpose) };
    if ((await queries.emailLink.deleteMany({ where })).count === 0) throw wrongLink();
  }

  private usable(purpose: Purpose) {
    return { purpose, expiresAt: { gt: new Date(this.clock.now()) }, player: { bannedAt: null } };
  }
}
