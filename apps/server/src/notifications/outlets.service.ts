import { Inject, Injectable } from '@nestjs/common';
import {
  limits,
  type ChatService,
  type Outlets,
  type PushDevice,
  type Webhook,
} from '@turnstone/contracts';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Caller } from '../accounts/caller';
import { lockPlayer } from '../accounts/player-refs';
import { askIn, Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { invalid, limitReached } from '../problems/refused';
import { SETTINGS, type Settings } from '../settings';
import { isAllowed, serviceAt } from './allowed-hosts';

/** Where each player is told while they are away. */
@Injectable()
export class OutletsService {
  constructor(
    private readonly database: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** What the site signs its pushes with. */
  async pushKeys(): Promise<VapidKeys> {
    const made = () => JSON.stringify(generateVAPIDKeys());
    return JSON.parse(await this.database.secret('push', made)) as VapidKeys;
  }

  async of({ user, sessionId }: Caller): Promise<Outlets> {
    const outlets = await this.database.prisma.outlet.findMany({ where: { playerId: user.id } });
    const webhook = outlets.find((outlet) => outlet.sessionId === null);
    return {
      pushKey: (await this.pushKeys()).publicKey,
      pushEndpoint: outlets.find((outlet) => outlet.sessionId === sessionId)?.url ?? null,
      webhook: (webhook?.service ?? null) as ChatService | null,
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

  /** With no session, the webhook. */
  async remove(playerId: string, sessionId: string | null): Promise<void> {
    await this.database.prisma.outlet.deleteMany({ where: { playerId, sessionId } });
  }

  private async replace(
    data: Prisma.OutletCreateManyInput & { sessionId: string | null },
  ): Promise<void> {
    const { playerId, sessionId, url } = data;
    if (!isAllowed(url, this.settings.NOTIFY_HOSTS)) {
      const hosts = this.settings.NOTIFY_HOSTS.join(', ');
      throw invalid('host-not-allowed', `this site sends only to ${hosts}`);
    }
    await this.database.transaction(async (queries) => {
      const { outlet } = queries;
      await lockPlayer(askIn(queries), playerId);
      await outlet.deleteMany({ where: { playerId, OR: [{ sessionId }, { url }] } });
      const devices = await outlet.count({ where: { playerId, service: 'push' } });
      if (sessionId && devices >= limits.pushDevices)
        throw limitReached('devices', limits.pushDevices);
      await outlet.create({ data });
    });
  }
}
