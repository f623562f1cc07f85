import { Injectable } from '@nestjs/common';
import { Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { SiteTime } from '../../platform/site-time';
import { Deliveries } from './deliveries';
import { GRACE_MS } from './inbox-writer';
import { NotificationsGateway } from './notifications.gateway';

export const SWEEP_MS = 5000;
const LARGEST_SWEEP = 200;

interface Due {
  id: string;
  playerId: string;
  hasOutlets: boolean;
}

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
    const due = await this.database.sql<Due>`
      SELECT id, "playerId",
        EXISTS (SELECT FROM "Outlet" WHERE "playerId" = "Notification"."playerId") AS "hasOutlets"
      FROM "Notification" WHERE "dueAt" <= ${now} ORDER BY "dueAt" LIMIT ${LARGEST_SWEEP}`;
    await Promise.all(due.map((notification) => this.attend(notification, now).catch(logFailure)));
    await this.deliveries.sendDue();
  }

  /** In one statement, so that each outlet gets one delivery, whichever nodes try. */
  private async attend({ id, playerId, hasOutlets }: Due, now: number): Promise<void> {
    const mustWait = hasOutlets && !(await this.pages.isAway(playerId));
    await this.database.sql`
      WITH taken AS (
        UPDATE "Notification" SET "dueAt" = ${mustWait ? now + GRACE_MS : null}
        WHERE id = ${id} AND "dueAt" <= ${now} RETURNING id, "playerId", "dueAt")
      INSERT INTO "Delivery" (id, "outletId", "notificationId", since, "dueAt")
      SELECT gen_random_uuid(), "Outlet".id, taken.id, ${now}::float8, ${now}::float8
      FROM taken JOIN "Outlet" USING ("playerId") WHERE "dueAt" IS NULL`;
  }
}
