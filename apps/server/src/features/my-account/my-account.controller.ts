import { Body, Controller, Delete, Get, HttpCode, Post, Put, Res } from '@nestjs/common';
import {
  NewName,
  PasswordChange,
  Proof,
  type RecoveryCodes,
  type Security,
  type User,
} from '@turnstone/contracts';
import type { Response } from 'express';
import { Person, Registered, Sender, Sessions, type Caller, type Visitor } from '../../accounts';
import { parsed } from '../../platform/errors';
import { download } from '../../platform/http';
import { RateLimits } from '../../platform/limits';
import { DepartureService } from './departure.service';
import { MyDataService } from './my-data.service';
import { SecurityService } from './security.service';

@Controller('api/me')
export class MyAccountController {
  constructor(
    private readonly security: SecurityService,
    private readonly data: MyDataService,
    private readonly departure: DepartureService,
    private readonly sessions: Sessions,
    private readonly rates: RateLimits,
  ) {}

  @Put('name')
  rename(@Person() { user }: Caller, @Body(parsed(NewName)) { name }: NewName): Promise<User> {
    return this.security.rename(user, name);
  }

  @Put('password')
  @HttpCode(204)
  async changePassword(
    @Registered() caller: Caller,
    @Sender() { address }: Visitor,
    @Body(parsed(PasswordChange)) { current, password }: PasswordChange,
  ): Promise<void> {
    await this.security.mustProve(caller.user, current, address);
    await this.security.changePassword(caller, password);
  }

  @Get('security')
  summary(@Registered() caller: Caller): Promise<Security> {
    return this.security.summary(caller);
  }

  @Post('recovery-codes')
  async renewCodes(
    @Registered() { user }: Caller,
    @Sender() { address }: Visitor,
    @Body(parsed(Proof)) { password }: Proof,
  ): Promise<RecoveryCodes> {
    await this.security.mustProve(user, password, address);
    return this.security.renewCodes(user.id);
  }

  @Delete('other-sessions')
  @HttpCode(204)
  signOutOthers(@Person() { user, sessionId }: Caller): Promise<void> {
    return this.sessions.endAll({
      playerId: user.id,
      except: sessionId,
      reason: 'signed-out-elsewhere',
    });
  }

  @Get('data')
  async download(@Person() { user }: Caller, @Res() response: Response): Promise<void> {
    await this.rates.spend('downloads', user.id);
    await download(response, 'turnstone-data.json', await this.data.of(user.id));
  }

  @Delete()
  @HttpCode(204)
  async depart(
    @Person() { user }: Caller,
    @Sender() { address }: Visitor,
    @Body(parsed(Proof)) { password }: Proof,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    if (!user.guest) await this.security.mustProve(user, password, address);
    await this.departure.erase(user.id);
    response.setHeader('Set-Cookie', await this.sessions.clearingCookies());
  }
}
