import { Injectable } from '@nestjs/common';
import { Sweeper } from '../../platform/clock';
import { Database, dueBy, dueFrom } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { SiteTime } from '../../platform/site-time';
import { Deliveries } from './deliveries';
import { GRACE_MS } from './inbox-writer';
import { NotificationsGateway } from './notifications.gateway';

export const SWEEP_MS = 5000;
const LARGEST_SWEEP = 200;

/** Takes notifications to players who are away. */
@Injectable()
export class NotificationSender {
  constructor(
    private readonly database: Database,
    private readonly deliveries: Deliveries,
    private readonly pages: NotificationsGateway,
    private readonly time: SiteTime,
    sweeper: Sweeper,
  ) {
    sweeper.every(SWEEP_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const now = this.time.now();
    const due = await this.database.prisma.notification.findMany({
      where: { dueAt: dueBy(now) },
      select: { id: true, playerId: true },
      orderBy: { dueAt: 'asc' },
      take: LARGEST_SWEEP,
    });
    await Promise.all(
      due.map(({ id, playerId }) => this.attend(id, playerId, now).catch(logFailure)),
    );
    await this.deliveries.sendDue();
  }

  private async attend(id: string, playerId: string, now: number): Promise<void> {
    const { prisma } = this.database;
    const where = { id, dueAt: dueBy(now) };
    const hasOutlets = (await prisma.outlet.count({ where: { playerId } })) > 0;
    if (hasOutlets && !(await this.pages.isAway(playerId))) {
      await prisma.notification.updateMany({ where, data: { dueAt: dueFrom(now + GRACE_MS) } });
      return;
    }
    // In one transaction, so that each outlet gets one delivery, whichever nodes try.
    await this.database.transaction(async ({ notification, outlet, delivery }) => {
      const { count } = await notification.updateMany({ where, data: { dueAt: null } });
      if (count === 0) return;
      const outlets = await outlet.findMany({ where: { playerId } });
      const dueAt = dueFrom(now);
      await delivery.createMany({
        data: outlets.map((one) => ({ outletId: one.id, notificationId: id, since: dueAt, dueAt })),
      });
    });
  }
}
