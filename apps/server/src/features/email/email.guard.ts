import { Injectable, type CanActivate } from '@nestjs/common';
import { notFound } from '@turnstone/contracts';
import { Mailer } from '../../platform/mail';

/** Refuses a request on a site that sends no email. */
@Injectable()
export class EmailGuard implements CanActivate {
  constructor(private readonly mailer: Mailer) {}

  canActivate(): boolean {
    if (this.mailer.isOn) return true;
    throw notFound('email-off', 'this site sends no email: its host has not set SMTP_URL');
  }
}
