import { Injectable } from '@nestjs/common';
import type { Inbox } from '@turnstone/contracts';
import { batched, Database, latestFirst } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { ListingService } from '../../tables';
import { NotificationsGateway } from './notifications.gateway';
import { countInboxes } from './notifications.repository';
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
  private readonly countsOf = batched((ids: readonly string[]) =>
    countInboxes(this.database.sql, ids),
  );

  async page(playerId: string, after?: string): Promise<Inbox> {
    const [{ total, unread, lost }, turns] = await Promise.all([
      this.countsOf(playerId),
      this.listing.turnsOwedBy(playerId),
    ]);
    const where = { playerId, read: false };
    const lostRows = lost > 0 ? await this.database.prisma.lostOutlet.findMany({ where }) : [];
    const overview = {
      lostOutlets: lostRows.map(lostOutletOf),
      unread: unread + lostRows.length,
      turns,
      now: this.time.now(),
    };
    if (total === 0) return { notifications: [], ...overview, next: null };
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
