import { Controller } from '@nestjs/common';
import type {
  Invites,
  IssuedCode,
  MemberQuery,
  Members,
  NewInvite,
  PageQuery,
  Reports,
  TableList,
  TableRef,
} from '@turnstone/contracts';
import { Input, Route } from '../../platform/http';
import { ListingService, PausedTablesService } from '../../tables';
import { ChatService } from '../chat';
import { InvitesService } from './invites.service';
import { ModerationService } from './moderation.service';
import { OverviewService } from './overview.service';

@Controller()
export class AdminController {
  constructor(
    private readonly moderation: ModerationService,
    private readonly chat: ChatService,
    private readonly paused: PausedTablesService,
    private readonly listing: ListingService,
    private readonly invites: InvitesService,
    private readonly overviews: OverviewService,
  ) {}

  @Route('GET /api/admin/overview')
  overview() {
    return this.overviews.overview();
  }

  @Route('GET /api/admin/reports')
  reports(@Input() { after }: PageQuery): Promise<Reports> {
    return this.moderation.reports(after);
  }

  @Route('DELETE /api/admin/reports/:report')
  closeReport(@Input() { report }: { report: string }): Promise<void> {
    return this.moderation.closeReport(report);
  }

  @Route('DELETE /api/admin/messages/:message')
  removeMessage(@Input() { message }: { message: string }): Promise<void> {
    return this.chat.remove(message);
  }

  @Route('GET /api/admin/players')
  members(@Input() query: MemberQuery): Promise<Members> {
    return this.moderation.members(query);
  }

  @Route('PUT /api/admin/players/:player/ban')
  ban(@Input() { player }: { player: string }): Promise<void> {
    return this.moderation.ban(player);
  }

  @Route('DELETE /api/admin/players/:player/ban')
  pardon(@Input() { player }: { player: string }): Promise<void> {
    return this.moderation.pardon(player);
  }

  @Route('POST /api/admin/players/:player/reset')
  reset(@Input() { player }: { player: string }): Promise<IssuedCode> {
    return this.moderation.reset(player);
  }

  @Route('GET /api/admin/tables')
  pausedTables(@Input() { after }: PageQuery): Promise<TableList> {
    return this.listing.paused(after);
  }

  @Route('POST /api/admin/tables/:id/resume')
  resume(@Input() { id }: TableRef): Promise<void> {
    return this.paused.resume(id);
  }

  @Route('POST /api/admin/tables/:id/abort')
  abort(@Input() { id }: TableRef): Promise<void> {
    return this.paused.abort(id);
  }

  @Route('GET /api/admin/invites')
  listInvites(@Input() { after }: PageQuery): Promise<Invites> {
    return this.invites.list(after);
  }

  @Route('POST /api/admin/invites')
  invite(@Input() { uses }: NewInvite): Promise<IssuedCode> {
    return this.invites.issue(uses);
  }

  @Route('DELETE /api/admin/invites/:invite')
  withdrawInvite(@Input() { invite }: { invite: string }): Promise<void> {
    return this.invites.withdraw(invite);
  }
}
