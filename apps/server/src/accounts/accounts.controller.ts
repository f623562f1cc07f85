import { Body, Controller, Delete, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { Credentials, NewAccount, NewGuest, type Me, type SignedIn } from '@turnstone/contracts';
import type { Request, Response } from 'express';
import type { Visitor } from '../edge/sockets';
import { parsed } from '../problems/parsed';
import { AccountsService } from './accounts.service';
import { mustBeSignedIn, Sender } from './caller';
import { Sessions, type Opened } from './sessions';

const Reply = () => Res({ passthrough: true });

@Controller('api')
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly sessions: Sessions,
  ) {}

  @Post('guests')
  async welcomeGuest(
    @Body(parsed(NewGuest)) { name }: NewGuest,
    @Sender() sender: Visitor,
    @Reply() response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.accounts.welcomeGuest(name, sender));
  }

  @Post('accounts')
  async register(
    @Body(parsed(NewAccount)) credentials: Credentials,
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

  @Delete('sessions')
  @HttpCode(204)
  async signOut(@Sender() sender: Visitor, @Reply() response: Response): Promise<void> {
    await this.accounts.signOut(mustBeSignedIn(sender));
    response.setHeader('Set-Cookie', await this.sessions.clearingCookies());
  }

  @Get('me')
  async me(
    @Sender() { caller }: Visitor,
    @Req() request: Request,
    @Reply() response: Response,
  ): Promise<Me> {
    if (caller) response.setHeader('Set-Cookie', await this.sessions.prolong(request.headers));
    return { user: caller?.user ?? null };
  }
}

function withCookies(response: Response, { cookies, ...signedIn }: Opened): SignedIn {
  response.setHeader('Set-Cookie', cookies);
  return signedIn;
}
