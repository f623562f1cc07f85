import { Injectable } from '@nestjs/common';
import type { Inbox } from '@turnstone/contracts';
import { batched, Database, latestFirst } from '../../platform/database';
import { NotificationsGateway } from './notifications.gateway';
import { lostOutletOf } from './outlets.service';
import { notificationOf, withSubjects } from './rows';

type Counts = Record<'total' | 'unread' | 'lost', number>;

@Injectable()
export class InboxService {
  constructor(
    private readonly database: Database,
    private readonly pages: NotificationsGateway,
  ) {}

  /** Every page asks for the inbox as it connects, and most inboxes are empty. */
  private readonly countsOf = batched(
    (playerIds: readonly string[]) => this.database.sql<Counts>`
      SELECT count("playerId")::int AS total, (count(*) FILTER (WHERE NOT read))::int AS unread,
        (SELECT count(*)::int FROM "LostOutlet" WHERE "playerId" = asked.id AND NOT read) AS lost
      FROM unnest(${playerIds}::text[]) WITH ORDINALITY AS asked (id, place)
      LEFT JOIN LATERAL (SELECT "playerId", read FROM "Notification" WHERE "playerId" = asked.id) AS own ON true
      GROUP BY place, asked.id ORDER BY place`,
  );

  async page(playerId: string, after?: string): Promise<Inbox> {
    const { notification, lostOutlet } = this.database.prisma;
    const { total, unread, lost } = await this.countsOf(playerId);
    const lostRows =
      lost > 0 ? await lostOutlet.findMany({ where: { playerId, read: false } }) : [];
    const notices = { lostOutlets: lostRows.map(lostOutletOf), unread: unread + lostRows.length };
    if (total === 0) return { notifications: [], ...notices, next: null };
    const page = latestFirst('at', 'id', after);
    const { rows, next } = page.cut(
      await notification.findMany({
        where: { playerId, AND: page.beyond },
        include: withSubjects,
        ...page.order,
      }),
    );
    return {
      notifications: rows.flatMap((row) => notificationOf(row) ?? []),
      ...notices,
      next,
    };
  }

  /** What a player has read here is not sent after them. */
  async markRead(playerId: string, id?: string): Promise<void> {
    const where = { playerId, read: false };
    const { notification, lostOutlet } = this.database.prisma;
    const news = await notification.updateMany({
      where: { ...where, id },
      data: { read: true, dueAt: null },
    });
    const lost = id ? { count: 0 } : await lostOutlet.updateMany({ where, data: { read: true } });
    if (news.count + lost.count > 0) this.pages.tell([playerId]);
  }
}
