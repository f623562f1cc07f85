import { Controller } from '@nestjs/common';
import type { BotAccount, BotAccounts, NewApiToken, NewName } from '@turnstone/contracts';
import { Authenticated, Sender, type Caller, type Visitor } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { BotAccountsService } from './bot-accounts.service';

@Controller()
export class BotAccountsController {
  constructor(private readonly bots: BotAccountsService) {}

  @Route('GET /api/me/bots')
  list(@Authenticated() { user }: Caller): Promise<BotAccounts> {
    return this.bots.of(user.id);
  }

  @Route('POST /api/me/bots')
  create(
    @Input() { name }: NewName,
    @Authenticated() { user }: Caller,
    @Sender() { address }: Visitor,
  ): Promise<BotAccount> {
    return this.bots.create(user.id, name, address);
  }

  @Route('DELETE /api/me/bots/:player')
  erase(@Input() { player }: { player: string }, @Authenticated() { user }: Caller): Promise<void> {
    return this.bots.erase(user.id, player);
  }

  @Route('POST /api/me/bots/:player/tokens')
  issueToken(
    @Input() { player }: { player: string },
    @Authenticated() { user }: Caller,
  ): Promise<NewApiToken> {
    return this.bots.issueToken(user.id, player);
  }

  @Route('DELETE /api/me/tokens/:token')
  revokeToken(
    @Input() { token }: { token: string },
    @Authenticated() { user }: Caller,
  ): Promise<void> {
    return this.bots.revokeToken(user.id, token);
  }
}
