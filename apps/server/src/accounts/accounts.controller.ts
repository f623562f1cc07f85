import { Body, Controller, Delete, Get, HttpCode, Inject, Post, Req, Res } from '@nestjs/common';
import {
  Credentials,
  NewAccount,
  NewGuest,
  Recovery,
  type Me,
  type SignedIn,
} from '@turnstone/contracts';
import type { Request, Response } from 'express';
import { parsed } from '../platform/errors';
import { SETTINGS, type Settings } from '../platform/settings';
import { AccountsService } from './accounts.service';
import { Person, Sender, type Caller, type Visitor } from './caller';
import { OpenToAll } from './open-to-all';
import { Sessions, type Opened } from './sessions';

const Reply = () => Res({ passthrough: true });

@Controller('api')
@OpenToAll()
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly sessions: Sessions,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Post('guests')
  async welcomeGuest(
    @Body(parsed(NewGuest)) guest: NewGuest,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.welcomeGuest(guest, sender));
  }

  @Post('accounts')
  async register(
    @Body(parsed(NewAccount)) credentials: NewAccount,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.register(credentials, sender));
  }

  @Post('sessions')
  async signIn(
    @Body(parsed(Credentials)) credentials: Credentials,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.signIn(credentials, sender));
  }

  @Post('recoveries')
  async recover(
    @Body(parsed(Recovery)) recovery: Recovery,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.recover(recovery, sender));
  }

  @Delete('sessions')
  @HttpCode(204)
  async signOut(@Person() caller: Caller, @Reply() response: Response): Promise<void> {
    await this.accounts.signOut(caller);
    response.setHeader('Set-Cookie', await this.sessions.clearingCookies());
  }

  @Get('me')
  async me(
    @Sender() { caller }: Visitor,
    @Req() request: Request,
    @Reply() response: Response,
  ): Promise<Me> {
    if (caller && !caller.user.bot) {
      response.setHeader('Set-Cookie', await this.sessions.prolong(request.headers, caller.token));
    }
    return { user: caller?.user ?? null, ...(this.settings.INVITE_ONLY && { inviteOnly: true }) };
  }
}

function withCookies(response: Response, { cookies, ...signedIn }: Opened): SignedIn {
  response.setHeader('Set-Cookie', cookies);
  return signedIn;
}
