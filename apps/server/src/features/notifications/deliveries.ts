import { Injectable } from '@nestjs/common';
import { HOUR_MS, type OutletService, type OutletTest } from '@turnstone/contracts';
import { Database, type Prisma } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { SiteTime } from '../../platform/site-time';
import { Games } from '../../tables';
import { OutletSender, type Attempt } from './outlet-sender';
import { OutletsService, withOwner, type OwnedOutlet } from './outlets.service';
import type { Topic } from './payloads';
import { notificationOf, withSubjects } from './rows';

/** The wait doubles with each failure, and is never less than the service asks for. */
export const RETRIES = { firstMs: 5000, longestMs: HOUR_MS / 2, forMs: 12 * HOUR_MS };
/** A node that has not reported on its try after this long is dead, and another tries again. */
export const CLAIM_MS = 60_000;
const LARGEST_SWEEP = 200;
/** To one address in one sweep, so that a slow one holds the others up only briefly. */
const MOST_IN_A_ROW = 5;

const include = {
  outlet: { include: withOwner },
  notification: { include: withSubjects },
};
type Delivery = Prisma.DeliveryGetPayload<{ include: typeof include }>;

/** Sends what waits in the database, until it has arrived or its time is up. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly database: Database,
    private readonly sender: OutletSender,
    private readonly outlets: OutletsService,
    private readonly games: Games,
    private readonly time: SiteTime,
  ) {}

  async sendDue(): Promise<void> {
    const now = this.time.now();
    const due = await this.database.sql<{ id: string; url: string }>`
      SELECT "Delivery".id, url FROM "Delivery" JOIN "Outlet" ON "Outlet".id = "outletId"
      WHERE "dueAt" <= ${now} AND "quietUntil" <= ${now} ORDER BY "dueAt" LIMIT ${LARGEST_SWEEP}`;
    // A group may share one webhook, whose service limits them together.
    const addresses = [...new Set(due.map(({ url }) => url))];
    await Promise.all(
      addresses.map((address) =>
        this.sendInARow(due.filter(({ url }) => url === address)).catch(logFailure),
      ),
    );
  }

  /** At once, and only once: its owner is waiting for the answer. */
  async test(outlet: OwnedOutlet): Promise<OutletTest> {
    const { outcome, status } = await this.attempt(outlet, { kind: 'test' });
    return { delivered: outcome === 'delivered', status };
  }

  private async sendInARow(due: { id: string }[]): Promise<void> {
    for (const { id } of due.slice(0, MOST_IN_A_ROW)) {
      const delivery = await this.claim(id);
      if (!delivery) continue;
      const topic = this.topicOf(delivery);
      const attempt = topic && (await this.attempt(delivery.outlet, topic));
      if (attempt?.outcome === 'try-later') return this.postpone(delivery, attempt.retryAfterMs);
      await this.database.prisma.delivery.deleteMany({ where: { id } });
    }
  }

  /** Nothing if another node was quicker, or its news has been replaced. */
  private async claim(id: string): Promise<Delivery | null> {
    const now = this.time.now();
    const claimed = await this.database.sql`
      UPDATE "Delivery" SET "dueAt" = ${now + CLAIM_MS} WHERE id = ${id} AND "dueAt" <= ${now} RETURNING id`;
    return claimed.length > 0
      ? this.database.prisma.delivery.findUnique({ where: { id }, include })
      : null;
  }

  /** Nothing if its time is up, or the player has read it on the site meanwhile. */
  private topicOf({ notification, lostService, since }: Delivery): Topic | undefined {
    if (this.time.now() > since + RETRIES.forMs) return undefined;
    if (lostService) return { kind: 'lost', service: lostService as OutletService };
    const news = notification && notificationOf(notification);
    if (!news || news.read) return undefined;
    const { id, name = id } = this.games.get(news.table.game);
    return { ...news, gameName: name };
  }

  private async attempt(outlet: OwnedOutlet, topic: Topic): Promise<Attempt> {
    const attempt = await this.sender.send(outlet, topic);
    if (attempt.outcome === 'outlet-gone') await this.outlets.switchOff(outlet, attempt.status);
    return attempt;
  }

  private async postpone({ id, failures, outlet }: Delivery, retryAfterMs: number): Promise<void> {
    const now = this.time.now();
    const quietUntil = now + Math.min(retryAfterMs, RETRIES.forMs);
    const dueAt = now + Math.min(RETRIES.longestMs, RETRIES.firstMs * 2 ** failures);
    await this.database.sql`
      WITH quiet AS (UPDATE "Outlet" SET "quietUntil" = ${quietUntil} WHERE url = ${outlet.url})
      UPDATE "Delivery" SET failures = failures + 1, "dueAt" = ${dueAt} WHERE id = ${id}`;
  }
}
