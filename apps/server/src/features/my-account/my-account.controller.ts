import { Controller, Res } from '@nestjs/common';
import type {
  NewName,
  PasswordChange,
  Proof,
  RecoveryCodes,
  Security,
  User,
} from '@turnstone/contracts';
import type { Response } from 'express';
import { Authenticated, Sender, Sessions, type Caller, type Visitor } from '../../accounts';
import { download, Input, Route } from '../../platform/http';
import { RateLimits } from '../../platform/limits';
import { DepartureService } from './departure.service';
import { MyDataService } from './my-data.service';
import { SecurityService } from './security.service';

@Controller()
export class MyAccountController {
  constructor(
    private readonly security: SecurityService,
    private readonly data: MyDataService,
    private readonly departure: DepartureService,
    private readonly sessions: Sessions,
    private readonly rates: RateLimits,
  ) {}

  @Route('PUT /api/me/name')
  rename(@Input() { name }: NewName, @Authenticated() { user }: Caller): Promise<User> {
    return this.security.rename(user, name);
  }

  @Route('PUT /api/me/password')
  async changePassword(
    @Input() { current, password }: PasswordChange,
    @Authenticated() caller: Caller,
    @Sender() { address }: Visitor,
  ): Promise<void> {
    await this.security.mustProve(caller.user, current, address);
    await this.security.changePassword(caller, password);
  }

  @Route('GET /api/me/security')
  summary(@Authenticated() caller: Caller): Promise<Security> {
    return this.security.summary(caller);
  }

  @Route('POST /api/me/recovery-codes')
  async renewCodes(
    @Input() { password }: Proof,
    @Authenticated() { user }: Caller,
    @Sender() { address }: Visitor,
  ): Promise<RecoveryCodes> {
    await this.security.mustProve(user, password, address);
    return this.security.renewCodes(user.id);
  }

  @Route('DELETE /api/me/other-sessions')
  signOutOthers(@Authenticated() { user, sessionId }: Caller): Promise<void> {
    return this.sessions.endAll({
      playerId: user.id,
      except: sessionId,
      reason: 'signed-out-elsewhere',
    });
  }

  @Route('GET /api/me/data')
  async download(@Authenticated() { user }: Caller, @Res() response: Response): Promise<void> {
    await this.rates.spend('downloads', user.id);
    await download(response, 'turnstone-data.json', await this.data.of(user.id));
  }

  @Route('DELETE /api/me')
  async depart(
    @Input() { password }: Proof,
    @Authenticated() { user }: Caller,
    @Sender() { address }: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    if (!user.guest) await this.security.mustProve(user, password, address);
    await this.departure.erase(user.id);
    response.setHeader('Set-Cookie', await this.sessions.clearingCookies());
  }
}
