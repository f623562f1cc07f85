import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query, Req } from '@nestjs/common';
import {
  InboxReading,
  LanguageChoice,
  PageQuery,
  PushDevice,
  Webhook,
  type Inbox,
  type Outlets,
  type OutletTest,
} from '@turnstone/contracts';
import type { Request } from 'express';
import { Person, PlayerId, type Caller } from '../../accounts';
import { parsed } from '../../platform/errors';
import { RateLimits } from '../../platform/limits';
import { Deliveries } from './deliveries';
import { InboxService } from './inbox.service';
import { OutletsService } from './outlets.service';

const originOf = ({ headers }: Request) =>
  headers.origin ?? `http://${headers.host ?? 'localhost'}`;

@Controller('api/me')
export class NotificationsController {
  constructor(
    private readonly inbox: InboxService,
    private readonly outlets: OutletsService,
    private readonly deliveries: Deliveries,
    private readonly rates: RateLimits,
  ) {}

  @Get('inbox')
  read(
    @PlayerId() playerId: string,
    @Query(parsed(PageQuery)) { after }: PageQuery,
  ): Promise<Inbox> {
    return this.inbox.page(playerId, after);
  }

  @Post('inbox/read')
  @HttpCode(204)
  markRead(
    @PlayerId() playerId: string,
    @Body(parsed(InboxReading)) { id }: InboxReading,
  ): Promise<void> {
    return this.inbox.markRead(playerId, id);
  }

  @Get('outlets')
  list(@Person() caller: Caller): Promise<Outlets> {
    return this.outlets.of(caller);
  }

  @Put('language')
  @HttpCode(204)
  setLanguage(
    @Person() { user }: Caller,
    @Body(parsed(LanguageChoice)) { language }: LanguageChoice,
  ): Promise<void> {
    return this.outlets.setLanguage(user.id, language);
  }

  @Put('push')
  @HttpCode(204)
  push(
    @Person() caller: Caller,
    @Body(parsed(PushDevice)) device: PushDevice,
    @Req() request: Request,
  ): Promise<void> {
    return this.outlets.pushTo(caller, device, originOf(request));
  }

  @Delete('push')
  @HttpCode(204)
  stopPushing(@Person() { user, sessionId }: Caller): Promise<void> {
    return this.outlets.remove(user.id, sessionId);
  }

  @Post('push/test')
  @HttpCode(200)
  testPush(@Person() { user, sessionId }: Caller): Promise<OutletTest> {
    return this.test(user.id, sessionId);
  }

  @Put('webhook')
  @HttpCode(204)
  hook(
    @Person() { user }: Caller,
    @Body(parsed(Webhook)) webhook: Webhook,
    @Req() request: Request,
  ): Promise<void> {
    return this.outlets.hook(user.id, webhook, originOf(request));
  }

  @Delete('webhook')
  @HttpCode(204)
  unhook(@Person() { user }: Caller): Promise<void> {
    return this.outlets.remove(user.id, null);
  }

  @Post('webhook/test')
  @HttpCode(200)
  testWebhook(@Person() { user }: Caller): Promise<OutletTest> {
    return this.test(user.id, null);
  }

  private async test(playerId: string, sessionId: string | null): Promise<OutletTest> {
    await this.rates.spend('outletTests', playerId);
    return this.deliveries.test(await this.outlets.find(playerId, sessionId));
  }
}
