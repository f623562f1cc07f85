import { Controller, Res, UseGuards } from '@nestjs/common';
import type {
  EmailLanguage,
  ForgottenPassword,
  LinkToken,
  MyEmail,
  NewEmail,
  PasswordReset,
  Proof,
  SignedIn,
  User,
} from '@turnstone/contracts';
import type { Response } from 'express';
import { Player, PlayerId, Sender, withCookies, type Visitor } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { Mailer } from '../../platform/mail';
import { SecurityService } from '../my-account';
import { UNSUBSCRIBE } from '../notifications';
import { AddressesService } from './addresses.service';
import { EmailGuard } from './email.guard';
import { ResetsService } from './resets.service';

@Controller()
@UseGuards(EmailGuard)
export class EmailController {
  constructor(
    private readonly addresses: AddressesService,
    private readonly resets: ResetsService,
    private readonly security: SecurityService,
    private readonly mailer: Mailer,
  ) {}

  @Route('GET /api/me/email')
  read(@PlayerId() playerId: string): Promise<MyEmail> {
    return this.addresses.of(playerId);
  }

  @Route('PUT /api/me/email')
  async propose(
    @Input() email: NewEmail,
    @Player() user: User,
    @Sender() { address }: Visitor,
  ): Promise<void> {
    await this.security.mustProve(user, email.password, address);
    await this.addresses.propose(user, email, address);
  }

  @Route('DELETE /api/me/email')
  async remove(
    @Input() { password }: Proof,
    @Player() user: User,
    @Sender() { address }: Visitor,
  ): Promise<void> {
    await this.security.mustProve(user, password, address);
    await this.addresses.remove(user.id);
  }

  @Route('PUT /api/me/email/notices')
  startNotices(@Input() { language }: EmailLanguage, @PlayerId() playerId: string): Promise<void> {
    return this.addresses.startNotices(playerId, language);
  }

  @Route('DELETE /api/me/email/notices')
  stopNotices(@PlayerId() playerId: string): Promise<void> {
    return this.addresses.stopNotices(playerId);
  }

  @Route('POST /api/email/confirm')
  confirm(@Input() { token }: LinkToken): Promise<void> {
    return this.addresses.confirm(token);
  }

  /** A mail program that can't unsubscribe by itself opens the same link in a browser. */
  @Route('GET /api/email/unsubscribe')
  askFirst(
    @Input() { token }: LinkToken,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    response.location(this.mailer.link(UNSUBSCRIBE.page, token));
    return Promise.resolve();
  }

  @Route('POST /api/email/unsubscribe')
  unsubscribe(@Input() { token }: LinkToken): Promise<void> {
    return this.addresses.unsubscribe(token);
  }

  @Route('POST /api/email/forgot')
  forgot(@Input() forgotten: ForgottenPassword, @Sender() sender: Visitor): Promise<void> {
    return this.resets.request(forgotten, sender);
  }

  @Route('POST /api/email/reset')
  async reset(
    @Input() reset: PasswordReset,
    @Sender() sender: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<SignedIn> {
    return withCookies(response, await this.resets.reset(reset, sender));
  }
}
