import { Injectable } from '@nestjs/common';
import { HOUR_MS, MINUTE_MS, type OutletService, type OutletTest } from '@turnstone/contracts';
import { Database, dueBy, dueFrom, stillWith, type Prisma } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { SiteTime } from '../../platform/site-time';
import { Games, ListingService } from '../../tables';
import type { Attempt } from './attempt';
import { EmailSender } from './email-sender';
import { OutletSender } from './outlet-sender';
import { OutletsService, withOwner, type OwnedOutlet } from './outlets.service';
import type { Topic } from './payloads';
import { notificationsOf, withCause } from './rows';

/** The wait doubles with each failure, and is never less than the service asks for. */
export const RETRIES = { firstMs: 5000, longestMs: HOUR_MS / 2, forMs: 12 * HOUR_MS };
/** A node that has not reported on its try after this long is dead, and another tries again. */
export const CLAIM_MS = MINUTE_MS;
const LARGEST_SWEEP = 200;
/** The most that a sweep sends to one destination, so that a slow one delays the others little. */
const MOST_IN_A_ROW = 5;

const include = {
  outlet: { include: withOwner },
  notification: { include: withCause },
};
type Delivery = Prisma.DeliveryGetPayload<{ include: typeof include }>;

/**
 * Picks the outlets that a service limits together: a group may share one webhook, and all email goes
 * through one server.
 */
const destinationOf = ({ service, url }: { service: string; url: string }) =>
  service === 'email' ? { service } : { url };

/** Sends what waits in the database, until it has arrived or its time is up. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly database: Database,
    private readonly sender: OutletSender,
    private readonly emails: EmailSender,
    private readonly outlets: OutletsService,
    private readonly listing: ListingService,
    private readonly games: Games,
    private readonly time: SiteTime,
  ) {}

  async sendDue(): Promise<void> {
    const oldest = await this.findDue();
    // A backlog of email must hold nothing else up.
    const isBacklog = oldest.length === LARGEST_SWEEP;
    const found = isBacklog
      ? [...(await this.findDue('email')), ...(await this.findDue({ not: 'email' }))]
      : oldest;
    const due = stillWith('outlet', found).map(({ id, outlet }) => ({
      id,
      to: JSON.stringify(destinationOf(outlet)),
    }));
    const destinations = [...new Set(due.map(({ to }) => to))];
    await Promise.all(
      destinations.map((destination) =>
        this.sendInARow(due.filter(({ to }) => to === destination)).catch(logFailure),
      ),
    );
  }

  /** At once, and only once: its owner is waiting for the answer. */
  async test(outlet: OwnedOutlet): Promise<OutletTest> {
    const { outcome, status } = await this.attempt(outlet, { kind: 'test' });
    return { delivered: outcome === 'delivered', status };
  }

  private findDue(service?: string | { not: string }) {
    const now = this.time.now();
    return this.database.prisma.delivery.findMany({
      where: { dueAt: dueBy(now), outlet: { service, quietUntil: dueBy(now) } },
      select: { id: true, outlet: { select: { service: true, url: true } } },
      orderBy: { dueAt: 'asc' },
      take: LARGEST_SWEEP,
    });
  }

  private async sendInARow(due: { id: string }[]): Promise<void> {
    for (const { id } of due.slice(0, MOST_IN_A_ROW)) {
      const delivery = await this.claim(id);
      if (!delivery) continue;
      const topic = await this.topicOf(delivery);
      const attempt = topic && (await this.attempt(delivery.outlet, topic));
      if (attempt?.outcome === 'try-later') return this.postpone(delivery, attempt.retryAfterMs);
      await this.database.prisma.delivery.deleteMany({ where: { id } });
    }
  }

  /** Nothing if another node was quicker, or its notification has been replaced. */
  private async claim(id: string): Promise<Delivery | null> {
    const now = this.time.now();
    const { delivery } = this.database.prisma;
    const { count } = await delivery.updateMany({
      where: { id, dueAt: dueBy(now) },
      data: { dueAt: dueFrom(now + CLAIM_MS) },
    });
    return count > 0 ? delivery.findUnique({ where: { id }, include }) : null;
  }

  /** Nothing if its time is up, or the player has read it on the site meanwhile. */
  private async topicOf({
    notification,
    lostService,
    since,
  }: Delivery): Promise<Topic | undefined> {
    if (this.time.now() > since + RETRIES.forMs) return undefined;
    if (lostService) return { kind: 'lost', service: lostService as OutletService };
    if (!notification || notification.read) return undefined;
    const [topic] = await notificationsOf([notification], this.listing);
    if (!topic) return undefined;
    const { id, name = id } = this.games.get(topic.table.game);
    return { ...topic, gameName: name };
  }

  private async attempt(outlet: OwnedOutlet, topic: Topic): Promise<Attempt> {
    const sender = outlet.service === 'email' ? this.emails : this.sender;
    const attempt = await sender.send(outlet, topic);
    if (attempt.outcome === 'outlet-gone') await this.outlets.switchOff(outlet, attempt.status);
    return attempt;
  }

  private async postpone({ id, failures, outlet }: Delivery, retryAfterMs: number): Promise<void> {
    const now = this.time.now();
    const quietUntil = dueFrom(now + Math.min(retryAfterMs, RETRIES.forMs));
    const dueAt = dueFrom(now + Math.min(RETRIES.longestMs, RETRIES.firstMs * 2 ** failures));
    const { prisma } = this.database;
    if (retryAfterMs > 0)
      await prisma.outlet.updateMany({ where: destinationOf(outlet), data: { quietUntil } });
    await prisma.delivery.updateMany({
      where: { id },
      data: { failures: { increment: 1 }, dueAt },
    });
  }
}
