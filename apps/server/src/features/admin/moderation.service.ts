import { Injectable } from '@nestjs/common';
import {
  forbidden,
  noSuchPlayer,
  type IssuedCode,
  type Member,
  type MemberQuery,
  type Members,
  type Reports,
} from '@turnstone/contracts';
import { AccountEvents, accountNamed, asRef, guestsNamed, refOf, Sessions } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, latestFirst, type Player } from '../../platform/database';
import { issueReset } from './issuing';

const memberOf = (player: Player): Member => ({
  ...refOf(player),
  banned: player.bannedAt !== null,
  admin: player.isAdmin,
});

const formerMember = (id: string, name: string) =>
  ({ id, name, guest: false, banned: false, admin: false, deleted: true }) as const;

/** What admins do about people. */
@Injectable()
export class ModerationService {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly events: AccountEvents,
    private readonly clock: Clock,
  ) {}

  async reports(after?: string): Promise<Reports> {
    const page = latestFirst('at', 'id', after);
    const { report, player } = this.database.prisma;
    const include = { reporter: asRef };
    const { rows, next } = page.cut(
      await report.findMany({ where: { AND: page.beyond }, include, ...page.order }),
    );
    const accused = await player.findMany({
      where: { id: { in: rows.map(({ accusedId }) => accusedId) } },
    });
    const reports = rows.map(
      ({ id, reporter, accusedId, accusedName, text, quote, messageId, at }) => {
        const member = accused.find((candidate) => candidate.id === accusedId);
        return {
          ...{ id, text, quote, messageId, at: at.toISOString() },
          reporter: reporter && refOf(reporter),
          accused: member ? memberOf(member) : formerMember(accusedId, accusedName),
        };
      },
    );
    return { reports, next };
  }

  async closeReport(id: string): Promise<void> {
    await this.database.prisma.report.deleteMany({ where: { id } });
  }

  async members({ name, after }: MemberQuery): Promise<Members> {
    const { prisma } = this.database;
    const listed = (player: Player) => ({
      ...memberOf(player),
      since: player.createdAt.toISOString(),
    });
    if (name === undefined) {
      const page = latestFirst('bannedAt', 'id', after);
      const where = { bannedAt: { not: null }, AND: page.beyond };
      const { rows, next } = page.cut(await prisma.player.findMany({ where, ...page.order }));
      return { members: rows.map(listed), next };
    }

    const account = after ? null : await accountNamed(prisma, name);
    const guests = await guestsNamed(this.database.sql, name);
    const page = latestFirst('createdAt', 'id', after);
    const where = { id: { in: guests }, AND: page.beyond };
    const { rows, next } = page.cut(await prisma.player.findMany({ where, ...page.order }));
    return { members: [account ?? [], rows].flat().map(listed), next };
  }

  /** Their running games go on as if they had walked away. */
  async ban(id: string): Promise<void> {
    await this.subject(id);
    await this.sessions.endAll({ playerId: id, reason: 'banned' }, async ({ player, outlet }) => {
      await player.updateMany({ where: { id }, data: { bannedAt: new Date(this.clock.now()) } });
      await outlet.deleteMany({ where: { playerId: id } });
    });
    const where = { OR: [{ id }, { ownerId: id }] };
    for (const player of await this.database.prisma.player.findMany({
      where,
      include: { tokens: true },
    })) {
      for (const token of player.tokens)
        this.events.sessionEnded.next({ id: token.id, reason: 'banned' });
      this.events.left.next(player.id);
    }
  }

  async pardon(id: string): Promise<void> {
    await this.database.prisma.player.updateMany({ where: { id }, data: { bannedAt: null } });
  }

  async reset(id: string): Promise<IssuedCode> {
    return {
      code: await issueReset(this.database.prisma, await this.subject(id), this.clock.now()),
    };
  }

  /** Refuses an admin: only the operator may act on one. */
  private async subject(id: string): Promise<Player> {
    const player = await this.database.prisma.player.findUnique({ where: { id } });
    if (!player) throw noSuchPlayer();
    if (player.isAdmin) throw forbidden('is-admin', 'only the operator can do that to an admin');
    return player;
  }
}
