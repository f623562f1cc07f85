import { Inject, Injectable } from '@nestjs/common';
import {
  ChatService,
  invalid,
  limitReached,
  limits,
  noSuchThing,
  type Language,
  type LostOutlet,
  type Outlets,
  type OutletService,
  type PushDevice,
  type Webhook,
} from '@turnstone/contracts';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import { lockPlayer, type Caller } from '../../accounts';
import { Clock } from '../../platform/clock';
import {
  Database,
  type EmailAddress,
  type LostOutlet as LostOutletRow,
  type Prisma,
  type Queries,
} from '../../platform/database';
import { SETTINGS, type Settings } from '../../platform/settings';
import { SiteTime } from '../../platform/site-time';
import { isAllowed, serviceAt } from './allowed-hosts';
import { NotificationsGateway } from './notifications.gateway';

export const withOwner = { player: { select: { id: true, name: true } } };
export type OwnedOutlet = Prisma.OutletGetPayload<{ include: typeof withOwner }>;

type NewOutlet = Omit<Prisma.OutletCreateManyInput, 'language'> & {
  sessionId: string | null;
  language?: Language;
};

export function lostOutletOf({ service, status, at }: LostOutletRow): LostOutlet {
  return { service: service as OutletService, status, at: at.toISOString() };
}

/** Where each player is told while they are away. */
@Injectable()
export class OutletsService {
  constructor(
    private readonly database: Database,
    private readonly pages: NotificationsGateway,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** What the site signs its pushes with. */
  async pushKeys(): Promise<VapidKeys> {
    const made = () => JSON.stringify(generateVAPIDKeys());
    return JSON.parse(await this.database.secret('push', made)) as VapidKeys;
  }

  async of({ user, sessionId }: Caller): Promise<Outlets> {
    const [{ prisma }, where] = [this.database, { playerId: user.id }];
    const outlets = await prisma.outlet.findMany({ where });
    const webhook = outlets.find((outlet) => !outlet.sessionId && !outlet.emailId);
    return {
      pushKey: (await this.pushKeys()).publicKey,
      pushEndpoint: outlets.find((outlet) => outlet.sessionId === sessionId)?.url ?? null,
      webhook: (webhook?.service ?? null) as ChatService | null,
      lostOutlets: (await prisma.lostOutlet.findMany({ where })).map(lostOutletOf),
    };
  }

  pushTo(
    { user, sessionId }: Caller,
    { endpoint: url, keys, language }: PushDevice,
    origin: string,
  ): Promise<void> {
    return this.replace({
      playerId: user.id,
      sessionId,
      service: 'push',
      url,
      keys,
      language,
      origin,
    });
  }

  hook(playerId: string, webhook: Webhook, origin: string): Promise<void> {
    const service = serviceAt(webhook.url) ?? webhook.service;
    return this.replace({ playerId, sessionId: null, ...webhook, service, origin });
  }

  /** Runs `choose` with the player locked, and has notices mailed to the address that it gives. */
  async mailTo(
    playerId: string,
    language: Language,
    choose: (queries: Queries) => Promise<EmailAddress>,
  ): Promise<void> {
    await this.database.transaction(async (queries) => {
      await lockPlayer(queries, playerId);
      const { id: emailId, address } = await choose(queries);
      const where = { playerId, service: 'email' };
      const origin = this.settings.PUBLIC_URL ?? '';
      await queries.outlet.upsert({
        where: { emailId },
        create: { ...where, emailId, url: `mailto:${address}`, language, origin },
        update: { language },
      });
      await queries.lostOutlet.deleteMany({ where });
    });
    this.pages.tell([playerId]);
  }

  /** With no session, the webhook. */
  async find(playerId: string, sessionId: string | null): Promise<OwnedOutlet> {
    const where = { playerId, sessionId, emailId: null };
    const outlet = await this.database.prisma.outlet.findFirst({ where, include: withOwner });
    if (!outlet) throw noSuchThing(sessionId ? 'device' : 'webhook');
    return outlet;
  }

  async setLanguage(playerId: string, language: Language): Promise<void> {
    const where = { playerId, language: { not: language } };
    await this.database.prisma.outlet.updateMany({ where, data: { language } });
  }

  /** Its owner is told in the inbox, and through the outlets that they have left. */
  async switchOff({ id, playerId, service }: OwnedOutlet, status: number): Promise<void> {
    const now = this.time.now();
    await this.database.transaction(async (queries) => {
      await lockPlayer(queries, playerId);
      if ((await queries.outlet.deleteMany({ where: { id } })).count === 0) return;
      const lost = { status, read: false, at: new Date(this.clock.now()) };
      await queries.lostOutlet.upsert({
        where: { playerId_service: { playerId, service } },
        create: { playerId, service, ...lost },
        update: lost,
      });
      const others = await queries.outlet.findMany({ where: { playerId } });
      await queries.delivery.createMany({
        data: others.map((other) => ({
          outletId: other.id,
          lostService: service,
          since: now,
          dueAt: now,
        })),
      });
    });
    this.pages.tell([playerId]);
  }

  /** With no session, the webhook. */
  async remove(playerId: string, sessionId: string | null): Promise<void> {
    await this.database.prisma.outlet.deleteMany({ where: { playerId, sessionId, emailId: null } });
  }

  private async replace(data: NewOutlet): Promise<void> {
    const { playerId, sessionId, url } = data;
    if (!isAllowed(url, this.settings.NOTIFY_HOSTS)) {
      const hosts = this.settings.NOTIFY_HOSTS.join(', ');
      throw invalid('host-not-allowed', `this site sends only to ${hosts}`);
    }
    await this.database.transaction(async (queries) => {
      const { outlet } = queries;
      await lockPlayer(queries, playerId);
      const language =
        data.language ?? (await outlet.findFirst({ where: { playerId } }))?.language ?? 'en';
      await outlet.deleteMany({ where: { playerId, emailId: null, OR: [{ sessionId }, { url }] } });
      const devices = await outlet.count({ where: { playerId, service: 'push' } });
      if (sessionId && devices >= limits.pushDevices)
        throw limitReached('devices', limits.pushDevices);
      await outlet.create({ data: { ...data, language } });
      const service = sessionId ? 'push' : { in: ChatService.options };
      await queries.lostOutlet.deleteMany({ where: { playerId, service } });
    });
    this.pages.tell([playerId]);
  }
}
