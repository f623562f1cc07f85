import { Injectable } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Database } from '../../platform/database';
import { isSameSecret } from '../../platform/secrets';

/** The page that asks first, and the route that a mail program posts to. */
export const UNSUBSCRIBE = { page: '/email/unsubscribe', route: '/api/email/unsubscribe' };

export const isUnsubscribing = ({ url }: IncomingMessage) =>
  url?.split('?')[0] === UNSUBSCRIBE.route;

/** They are signed, not stored, so the link in any old notice works for as long as its address stays. */
@Injectable()
export class UnsubscribeTokens {
  constructor(private readonly database: Database) {}

  async tokenFor(emailId: string): Promise<string> {
    const key = await this.database.secret('unsubscribe');
    return `${emailId}.${createHmac('sha256', key).update(emailId).digest('base64url')}`;
  }

  /** Nothing if this site did not make the token. */
  async emailIdIn(token: string): Promise<string | undefined> {
    const [emailId = ''] = token.split('.');
    return isSameSecret(token, await this.tokenFor(emailId)) ? emailId : undefined;
  }
}
