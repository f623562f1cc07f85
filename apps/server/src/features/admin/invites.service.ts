import { Injectable } from '@nestjs/common';
import type { Invites, IssuedCode } from '@turnstone/contracts';
import { Clock } from '../../platform/clock';
import { Database, latestFirst } from '../../platform/database';
import { issueInvite } from './issuing';

@Injectable()
export class InvitesService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async list(after?: string): Promise<Invites> {
    const page = latestFirst('expiresAt', 'id', after);
    const where = {
      usesLeft: { gt: 0 },
      expiresAt: { gt: new Date(this.clock.now()) },
      AND: page.beyond,
    };
    const { rows, next } = page.cut(
      await this.database.prisma.invite.findMany({ where, ...page.order }),
    );
    return {
      invites: rows.map(({ id, usesLeft, expiresAt }) => ({
        id,
        usesLeft,
        expiresAt: expiresAt.toISOString(),
      })),
      next,
    };
  }

  async issue(uses: number): Promise<IssuedCode> {
    return { code: await issueInvite(this.database.prisma, uses, this.clock.now()) };
  }

  async withdraw(id: string): Promise<void> {
    await this.database.prisma.invite.deleteMany({ where: { id } });
  }
}
