import {
  Inject,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import type { ChatService, Language, NotificationKind, PushDevice } from '@turnstone/contracts';
import { generateRequestDetails } from 'web-push';
import { Database } from '../database/database';
import type { Outlet, Prisma } from '../database/generated/client';
import { logFailure } from '../problems/explain';
import { SETTINGS, type Settings } from '../settings';
import { summaryOfRow, withSeats } from '../tables/storage/rows';
import { Clock } from '../time/clock';
import { SiteTime } from '../time/site-time';
import { isAllowed } from './allowed-hosts';
import { GRACE_MS } from './inbox-writer';
import { textOf, webhookBodies, type Letter } from './letters';
import { NotificationsGateway } from './notifications.gateway';
import { OutletsService } from './outlets.service';

const SWEEP_MS = 5000;
const LARGEST_SWEEP = 200;
const PATIENCE_MS = 10_000;
const PUSH_LIFETIME_SECONDS = 3 * 86_400;

const include = { table: { include: withSeats }, player: { select: { outlets: true } } };
type Due = Prisma.NotificationGetPayload<{ include: typeof include }>;

/** Takes notifications to players who are away. */
@Injectable()
export class Courier implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger('Notifications');
  private stopSweeping?: () => void;

  constructor(
    private readonly database: Database,
    private readonly outlets: OutletsService,
    private readonly pages: NotificationsGateway,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    this.stopSweeping = this.clock.every(SWEEP_MS, () => this.sweep().catch(logFailure));
  }

  onModuleDestroy(): void {
    this.stopSweeping?.();
  }

  private async sweep(): Promise<void> {
    const now = this.time.now();
    const found = await this.database.ask<{ id: string }>`
      SELECT id FROM "Notification" WHERE "dueAt" <= ${now} ORDER BY "dueAt" LIMIT ${LARGEST_SWEEP}`;
    if (found.length === 0) return;
    const due = await this.database.prisma.notification.findMany({
      where: { id: { in: found.map(({ id }) => id) } },
      include,
    });
    await Promise.all(due.map((notification) => this.attend(notification, now).catch(logFailure)));
  }

  /** It is marked before it is sent, by one node alone: better lost in a crash than sent twice. */
  private async attend(
    { id, dueAt, kind, table, playerId, player: { outlets } }: Due,
    now: number,
  ): Promise<void> {
    const mustWait = outlets.length > 0 && !(await this.pages.isAway(playerId));
    const marked = await this.database.ask`
      UPDATE "Notification" SET "dueAt" = ${mustWait ? this.time.now() + GRACE_MS : null}
      WHERE id = ${id} AND "dueAt" = ${dueAt} AND "dueAt" <= ${now} RETURNING id`;
    if (mustWait || marked.length === 0) return;
    await Promise.all(
      outlets.map((outlet) =>
        this.send(outlet, {
          text: textOf(
            kind as NotificationKind,
            summaryOfRow(table),
            playerId,
            outlet.language as Language,
          ),
          url: `${this.settings.PUBLIC_URL ?? outlet.origin}/t/${table.id}`,
        }),
      ),
    );
  }

  private async send(outlet: Outlet, letter: Letter): Promise<void> {
    // The operator may have shortened the list since the outlet was set.
    if (!isAllowed(outlet.url, this.settings.NOTIFY_HOSTS)) return;
    // The rest of the address is a secret of the player's.
    const { host } = new URL(outlet.url);
    try {
      const reply = await fetch(outlet.url, {
        ...(outlet.service === 'push'
          ? await this.pushRequest(outlet, letter)
          : hookRequest(outlet, letter)),
        method: 'POST',
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      await reply.body?.cancel();
      const isGone = reply.status === 404 || reply.status === 410;
      if (isGone) await this.database.prisma.outlet.deleteMany({ where: { id: outlet.id } });
      else if (!reply.ok) this.logger.warn(`${host} answered ${reply.status}`);
    } catch (error) {
      this.logger.warn(`Nothing could be sent to ${host}: ${(error as Error).name}`);
    }
  }

  private async pushRequest({ url: endpoint, keys }: Outlet, letter: Letter): Promise<RequestInit> {
    const { PUBLIC_URL } = this.settings;
    // A push service wants to know whom to complain to.
    const subject = PUBLIC_URL?.startsWith('https:') ? PUBLIC_URL : 'mailto:turnstone@example.org';
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: keys as PushDevice['keys'] },
      JSON.stringify(letter),
      { vapidDetails: { subject, ...(await this.outlets.pushKeys()) }, TTL: PUSH_LIFETIME_SECONDS },
    );
    return { headers, body: new Uint8Array(body) };
  }
}

function hookRequest({ service }: Outlet, letter: Letter): RequestInit {
  const body = JSON.stringify(webhookBodies[service as ChatService](letter));
  return { headers: { 'Content-Type': 'application/json' }, body };
}
