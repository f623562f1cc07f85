import { Injectable } from '@nestjs/common';
import type { Inbox, NotificationKind } from '@turnstone/contracts';
import { Database } from '../database/database';
import { latestFirst } from '../database/paging';
import { summaryOfRow, withSeats } from '../tables/storage/rows';
import { NotificationsGateway } from './notifications.gateway';

@Injectable()
export class InboxService {
  constructor(
    private readonly database: Database,
    private readonly pages: NotificationsGateway,
  ) {}

  async page(playerId: string, after?: string): Promise<Inbox> {
    const { notification } = this.database.prisma;
    const page = latestFirst('at', 'id', after);
    const { rows, next } = page.cut(
      await notification.findMany({
        where: { playerId, AND: page.beyond },
        include: { table: { include: withSeats } },
        ...page.order,
      }),
    );
    return {
      notifications: rows.map(({ id, kind, table, read, at }) => ({
        id,
        kind: kind as NotificationKind,
        table: summaryOfRow(table),
        read,
        at: at.toISOString(),
      })),
      unread: rows.length > 0 ? await notification.count({ where: { playerId, read: false } }) : 0,
      next,
    };
  }

  /** What a player has read here is not sent after them. */
  async markRead(playerId: string): Promise<void> {
    const where = { playerId, read: false };
    const { count } = await this.database.prisma.notification.updateMany({
      where,
      data: { read: true, dueAt: null },
    });
    if (count > 0) this.pages.tell([playerId]);
  }
}
