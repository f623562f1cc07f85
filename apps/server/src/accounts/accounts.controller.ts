import { Controller, Inject, Res } from '@nestjs/common';
import type {
  Credentials,
  Me,
  NewAccount,
  NewGuest,
  Recovery,
  SignedIn,
} from '@turnstone/contracts';
import type { Response } from 'express';
import { Input, Route } from '../platform/http';
import { SETTINGS, type Settings } from '../platform/settings';
import { AccountsService } from './accounts.service';
import { Authenticated, Sender, type Caller, type Visitor } from './caller';
import { meFor } from './me';
import { Sessions, withCookies } from './sessions';

const Reply = () => Res({ passthrough: true });

@Controller()
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly sessions: Sessions,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Route('POST /api/guests')
  async welcomeGuest(
    @Input() guest: NewGuest,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.welcomeGuest(guest, sender));
  }

  @Route('POST /api/accounts')
  async register(
    @Input() credentials: NewAccount,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.register(credentials, sender));
  }

  @Route('POST /api/sessions')
  async signIn(
    @Input() credentials: Credentials,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.signIn(credentials, sender));
  }

  @Route('POST /api/recoveries')
  async recover(
    @Input() recovery: Recovery,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.recover(recovery, sender));
  }

  @Route('DELETE /api/sessions')
  async signOut(@Authenticated() caller: Caller, @Reply() response: Response): Promise<void> {
    await this.accounts.signOut(caller);
    response.setHeader('Set-Cookie', await this.sessions.clearingCookies());
  }

  @Route('GET /api/me')
  async me(@Sender() { caller }: Visitor, @Reply() response: Response): Promise<Me> {
    if (caller && !caller.user.bot) {
      response.setHeader('Set-Cookie', await this.sessions.prolong(caller.token));
    }
    return meFor(caller, this.settings);
  }
}
