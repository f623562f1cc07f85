import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Post,
  Put,
  Query,
  UseGuards,
} from '@nestjs/common';
import {
  MemberQuery,
  NewInvite,
  PageQuery,
  type Invites,
  type IssuedCode,
  type Members,
  type Reports,
  type TableList,
} from '@turnstone/contracts';
import { parsed } from '../../platform/errors';
import { IdParam } from '../../platform/http';
import { PausedTablesService, TableIdParam } from '../../tables';
import { ChatService } from '../chat';
import { AdminGuard } from './admin.guard';
import { InvitesService } from './invites.service';
import { ModerationService } from './moderation.service';

const Page = () => Query(parsed(PageQuery));

@Controller('api/admin')
@UseGuards(AdminGuard)
export class AdminController {
  constructor(
    private readonly moderation: ModerationService,
    private readonly chat: ChatService,
    private readonly paused: PausedTablesService,
    private readonly invites: InvitesService,
  ) {}

  @Get('reports')
  reports(@Page() { after }: PageQuery): Promise<Reports> {
    return this.moderation.reports(after);
  }

  @Delete('reports/:report')
  @HttpCode(204)
  closeReport(@IdParam('report') id: string): Promise<void> {
    return this.moderation.closeReport(id);
  }

  @Delete('messages/:message')
  @HttpCode(204)
  removeMessage(@IdParam('message') id: string): Promise<void> {
    return this.chat.remove(id);
  }

  @Get('players')
  members(@Query(parsed(MemberQuery)) query: MemberQuery): Promise<Members> {
    return this.moderation.members(query);
  }

  @Put('players/:player/ban')
  @HttpCode(204)
  ban(@IdParam('player') id: string): Promise<void> {
    return this.moderation.ban(id);
  }

  @Delete('players/:player/ban')
  @HttpCode(204)
  pardon(@IdParam('player') id: string): Promise<void> {
    return this.moderation.pardon(id);
  }

  @Post('players/:player/reset')
  reset(@IdParam('player') id: string): Promise<IssuedCode> {
    return this.moderation.reset(id);
  }

  @Get('tables')
  pausedTables(@Page() { after }: PageQuery): Promise<TableList> {
    return this.paused.list(after);
  }

  @Post('tables/:id/resume')
  @HttpCode(204)
  resume(@TableIdParam() id: string): Promise<void> {
    return this.paused.resume(id);
  }

  @Post('tables/:id/abort')
  @HttpCode(204)
  abort(@TableIdParam() id: string): Promise<void> {
    return this.paused.abort(id);
  }

  @Get('invites')
  listInvites(@Page() { after }: PageQuery): Promise<Invites> {
    return this.invites.list(after);
  }

  @Post('invites')
  invite(@Body(parsed(NewInvite)) { uses }: NewInvite): Promise<IssuedCode> {
    return this.invites.issue(uses);
  }

  @Delete('invites/:invite')
  @HttpCode(204)
  withdrawInvite(@IdParam('invite') id: string): Promise<void> {
    return this.invites.withdraw(id);
  }
}
