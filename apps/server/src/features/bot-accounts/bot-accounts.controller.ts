import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { NewName, type BotAccount, type BotAccounts, type NewApiToken } from '@turnstone/contracts';
import { Registered, Sender, type Caller, type Visitor } from '../../accounts';
import { parsed } from '../../platform/errors';
import { IdParam } from '../../platform/http';
import { BotAccountsService } from './bot-accounts.service';

@Controller('api/me')
export class BotAccountsController {
  constructor(private readonly bots: BotAccountsService) {}

  @Get('bots')
  list(@Registered() { user }: Caller): Promise<BotAccounts> {
    return this.bots.of(user.id);
  }

  @Post('bots')
  create(
    @Registered() { user }: Caller,
    @Sender() { address }: Visitor,
    @Body(parsed(NewName)) { name }: NewName,
  ): Promise<BotAccount> {
    return this.bots.create(user.id, name, address);
  }

  @Delete('bots/:player')
  @HttpCode(204)
  erase(@Registered() { user }: Caller, @IdParam('player') botId: string): Promise<void> {
    return this.bots.erase(user.id, botId);
  }

  @Post('bots/:player/tokens')
  issueToken(
    @Registered() { user }: Caller,
    @IdParam('player') botId: string,
  ): Promise<NewApiToken> {
    return this.bots.issueToken(user.id, botId);
  }

  @Delete('tokens/:token')
  @HttpCode(204)
  revokeToken(@Registered() { user }: Caller, @IdParam('token') tokenId: string): Promise<void> {
    return this.bots.revokeToken(user.id, tokenId);
  }
}
