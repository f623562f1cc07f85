import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query, Req } from '@nestjs/common';
import { PageQuery, PushDevice, Webhook, type Inbox, type Outlets } from '@turnstone/contracts';
import type { Request } from 'express';
import { Person, PlayerId, type Caller } from '../accounts/caller';
import { parsed } from '../problems/parsed';
import { InboxService } from './inbox.service';
import { OutletsService } from './outlets.service';

const originOf = ({ headers }: Request) =>
  headers.origin ?? `http://${headers.host ?? 'localhost'}`;

@Controller('api/me')
export class NotificationsController {
  constructor(
    private readonly inbox: InboxService,
    private readonly outlets: OutletsService,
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
  markRead(@PlayerId() playerId: string): Promise<void> {
    return this.inbox.markRead(playerId);
  }

  @Get('outlets')
  list(@Person() caller: Caller): Promise<Outlets> {
    return this.outlets.of(caller);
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
}
