import { Injectable } from '@nestjs/common';
import type { Inbox } from '@turnstone/contracts';
import { batched, Database, latestFirst } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { ListingService, turnsOwedBy } from '../../tables';
import { NotificationsGateway } from './notifications.gateway';
import { lostOutletOf } from './outlets.service';
import { notificationsOf, withCause } from './rows';

@Injectable()
export class InboxService {
  constructor(
    private readonly database: Database,
    private readonly listing: ListingService,
    private readonly pages: NotificationsGateway,
    private readonly time: SiteTime,
  ) {}

  /** Every page asks for the inbox as it connects, and most inboxes are empty. */
  private readonly overviewOf = batched(async (ids: readonly string[]) => {
    const { notification, lostOutlet } = this.database.prisma;
    const where = { playerId: { in: [...ids] } };
    const counts = await notification.groupBy({ by: ['playerId', 'read'], where, _count: true });
    const lost = await lostOutlet.findMany({ where: { ...where, read: false } });
    const turns = await turnsOwedBy(this.database.prisma, ids);
    return ids.map((id, index) => ({
      turns: turns[index] ?? 0,
      counts: counts.filter(({ playerId }) => playerId === id),
      lostOutlets: lost.filter(({ playerId }) => playerId === id).map(lostOutletOf),
    }));
  });

  async page(playerId: string, after?: string): Promise<Inbox> {
    const { counts, lostOutlets, turns } = await this.overviewOf(playerId);
    const unread = (counts.find(({ read }) => !read)?._count ?? 0) + lostOutlets.length;
    const overview = { lostOutlets, unread, turns, now: this.time.now() };
    if (counts.length === 0) return { notifications: [], ...overview, next: null };
    const page = latestFirst('at', 'id', after);
    const { rows, next } = page.cut(
      await this.database.prisma.notification.findMany({
        where: { playerId, AND: page.beyond },
        include: withCause,
        ...page.order,
      }),
    );
    return { notifications: await notificationsOf(rows, this.listing), ...overview, next };
  }

  /** What a player has read here is not sent to their outlets. */
  async markRead(playerId: string, id?: string): Promise<void> {
    const where = { playerId, read: false };
    const { notification, lostOutlet } = this.database.prisma;
    const told = await notification.updateMany({
      where: { ...where, id },
      data: { read: true, dueAt: null },
    });
    const lost = id ? { count: 0 } : await lostOutlet.updateMany({ where, data: { read: true } });
    if (told.count + lost.count > 0) this.pages.tell([playerId]);
  }
}
