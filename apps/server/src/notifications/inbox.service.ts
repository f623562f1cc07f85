import { Injectable } from '@nestjs/common';
import type { Inbox, NotificationKind } from '@turnstone/contracts';
import { batched } from '../database/batching';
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

  /** Every page asks for the inbox as it connects, and most inboxes are empty. */
  private readonly countsOf = batched(
    (playerIds: readonly string[]) => this.database.ask<{ total: number; unread: number }>`
      SELECT count("playerId")::int AS total, (count(*) FILTER (WHERE NOT read))::int AS unread
      FROM unnest(${playerIds}::text[]) WITH ORDINALITY AS asked (id, place)
      LEFT JOIN LATERAL (SELECT "playerId", read FROM "Notification" WHERE "playerId" = asked.id) AS own ON true
      GROUP BY place ORDER BY place`,
  );

  async page(playerId: string, after?: string): Promise<Inbox> {
    const { total, unread } = await this.countsOf(playerId);
    if (total === 0) return { notifications: [], unread, next: null };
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
      unread,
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
