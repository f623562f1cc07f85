import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import {
  ChatQuery,
  NewMessage,
  NewReport,
  Shunning,
  type ChatMessage,
  type ChatPage,
  type Shunned,
} from '@turnstone/contracts';
import { MaybePlayerId, Person, PlayerId, Sender, type Caller, type Visitor } from '../../accounts';
import { parsed } from '../../platform/errors';
import { IdParam } from '../../platform/http';
import { ChatService } from './chat.service';
import { ConductService } from './conduct.service';

@Controller('api')
export class ChatController {
  constructor(
    private readonly chat: ChatService,
    private readonly conduct: ConductService,
  ) {}

  @Get('chat')
  read(
    @MaybePlayerId() readerId: string | undefined,
    @Query(parsed(ChatQuery)) query: ChatQuery,
  ): Promise<ChatPage> {
    return this.chat.read(query, readerId);
  }

  @Post('chat')
  say(
    @Person() { user }: Caller,
    @Sender() { address }: Visitor,
    @Body(parsed(NewMessage)) message: NewMessage,
  ): Promise<ChatMessage> {
    return this.chat.say(user, address, message);
  }

  @Get('me/shunned')
  shunned(@PlayerId() playerId: string): Promise<Shunned> {
    return this.conduct.shunnedBy(playerId);
  }

  @Put('me/shunned/:player')
  @HttpCode(204)
  shun(
    @PlayerId() playerId: string,
    @IdParam('player') otherId: string,
    @Body(parsed(Shunning)) { how }: Shunning,
  ): Promise<void> {
    return this.conduct.shun(playerId, otherId, how);
  }

  @Delete('me/shunned/:player')
  @HttpCode(204)
  forgive(@PlayerId() playerId: string, @IdParam('player') otherId: string): Promise<void> {
    return this.conduct.forgive(playerId, otherId);
  }

  @Post('reports')
  @HttpCode(204)
  report(@Person() { user }: Caller, @Body(parsed(NewReport)) report: NewReport): Promise<void> {
    return this.conduct.report(user.id, report);
  }
}
