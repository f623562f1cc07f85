import { Controller } from '@nestjs/common';
import type {
  ChatMessage,
  ChatPage,
  ChatQuery,
  NewMessage,
  NewReport,
  Shunned,
  Shunning,
} from '@turnstone/contracts';
import {
  Authenticated,
  MaybePlayerId,
  PlayerId,
  Sender,
  type Caller,
  type Visitor,
} from '../../accounts';
import { Input, Route } from '../../platform/http';
import { ChatService } from './chat.service';
import { ConductService } from './conduct.service';

@Controller()
export class ChatController {
  constructor(
    private readonly chat: ChatService,
    private readonly conduct: ConductService,
  ) {}

  @Route('GET /api/chat')
  read(
    @Input() query: ChatQuery,
    @MaybePlayerId() readerId: string | undefined,
  ): Promise<ChatPage> {
    return this.chat.read(query, readerId);
  }

  @Route('POST /api/chat')
  say(
    @Input() message: NewMessage,
    @Authenticated() { user }: Caller,
    @Sender() { address }: Visitor,
  ): Promise<ChatMessage> {
    return this.chat.say(user, address, message);
  }

  @Route('GET /api/me/shunned')
  shunned(@PlayerId() playerId: string): Promise<Shunned> {
    return this.conduct.shunnedBy(playerId);
  }

  @Route('PUT /api/me/shunned/:player')
  shun(
    @Input() { player, how }: { player: string } & Shunning,
    @PlayerId() playerId: string,
  ): Promise<void> {
    return this.conduct.shun(playerId, player, how);
  }

  @Route('DELETE /api/me/shunned/:player')
  forgive(@Input() { player }: { player: string }, @PlayerId() playerId: string): Promise<void> {
    return this.conduct.forgive(playerId, player);
  }

  @Route('POST /api/reports')
  report(@Input() report: NewReport, @Authenticated() { user }: Caller): Promise<void> {
    return this.conduct.report(user.id, report);
  }
}
