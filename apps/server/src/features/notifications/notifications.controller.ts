import { Controller, Inject, Req } from '@nestjs/common';
import type {
  Inbox,
  InboxReading,
  LanguageChoice,
  Outlets,
  OutletTest,
  PageQuery,
  PushDevice,
  Webhook,
} from '@turnstone/contracts';
import type { Request } from 'express';
import { Authenticated, PlayerId, type Caller } from '../../accounts';
import { Input, originOf, Route } from '../../platform/http';
import { RateLimits } from '../../platform/limits';
import { SETTINGS, type Settings } from '../../platform/settings';
import { Deliveries } from './deliveries';
import { InboxService } from './inbox.service';
import { OutletsService } from './outlets.service';

@Controller()
export class NotificationsController {
  constructor(
    private readonly inbox: InboxService,
    private readonly outlets: OutletsService,
    private readonly deliveries: Deliveries,
    private readonly rates: RateLimits,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Route('GET /api/me/inbox')
  read(@Input() { after }: PageQuery, @PlayerId() playerId: string): Promise<Inbox> {
    return this.inbox.page(playerId, after);
  }

  @Route('POST /api/me/inbox/read')
  markRead(@Input() { id }: InboxReading, @PlayerId() playerId: string): Promise<void> {
    return this.inbox.markRead(playerId, id);
  }

  @Route('GET /api/me/outlets')
  list(@Authenticated() caller: Caller): Promise<Outlets> {
    return this.outlets.of(caller);
  }

  @Route('PUT /api/me/language')
  setLanguage(
    @Input() { language }: LanguageChoice,
    @Authenticated() { user }: Caller,
  ): Promise<void> {
    return this.outlets.setLanguage(user.id, language);
  }

  @Route('PUT /api/me/push')
  push(
    @Input() device: PushDevice,
    @Authenticated() caller: Caller,
    @Req() request: Request,
  ): Promise<void> {
    return this.outlets.pushTo(caller, device, originOf(request, this.settings));
  }

  @Route('DELETE /api/me/push')
  stopPushing(@Authenticated() { user, sessionId }: Caller): Promise<void> {
    return this.outlets.remove(user.id, sessionId);
  }

  @Route('POST /api/me/push/test')
  testPush(@Authenticated() { user, sessionId }: Caller): Promise<OutletTest> {
    return this.test(user.id, sessionId);
  }

  @Route('PUT /api/me/webhook')
  hook(
    @Input() webhook: Webhook,
    @Authenticated() { user }: Caller,
    @Req() request: Request,
  ): Promise<void> {
    return this.outlets.hook(user.id, webhook, originOf(request, this.settings));
  }

  @Route('DELETE /api/me/webhook')
  unhook(@Authenticated() { user }: Caller): Promise<void> {
    return this.outlets.remove(user.id, null);
  }

  @Route('POST /api/me/webhook/test')
  testWebhook(@Authenticated() { user }: Caller): Promise<OutletTest> {
    return this.test(user.id, null);
  }

  private async test(playerId: string, sessionId: string | null): Promise<OutletTest> {
    await this.rates.spend('outletTests', playerId);
    return this.deliveries.test(await this.outlets.find(playerId, sessionId));
  }
}
