import { Injectable } from '@nestjs/common';
import { unauthorized } from '@turnstone/contracts';
import { getSessionCookie } from 'better-auth/cookies';
import { makeSignature } from 'better-auth/crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { batched, Database, inOrderOf } from '../platform/database';
import { RateLimits } from '../platform/limits';
import { hashOf, isSameSecret } from '../platform/secrets';
import { COOKIE_PREFIX, signingSecret } from './auth';
import type { Caller } from './caller';
import { isApiToken } from './codes';
import { asRef, refOf } from './player-refs';

export type Credentials = Pick<IncomingHttpHeaders, 'authorization' | 'cookie'>;

type Found = Parameters<typeof refOf>[0] & { sessionId: string; token: string; isAdmin: boolean };

/** Finds who is calling. It reads the sessions itself: every request pays for this, and each socket. */
@Injectable()
export class Callers {
  constructor(
    private readonly database: Database,
    private readonly rates: RateLimits,
  ) {}

  private readonly sessionOf = batched(async (tokens: readonly string[]) => {
    const found = await this.database.urgentSql<Found>`
      SELECT "Session".id AS "sessionId", token, "Player".id, name, "isAnonymous", "isAdmin", "ownerId"
      FROM "Session" JOIN "Player" ON "Player".id = "userId"
      WHERE token = ANY(${tokens}::text[]) AND "expiresAt" > now() AND "bannedAt" IS NULL`;
    return inOrderOf(tokens, found, ({ token }) => token);
  });

  /** Also counts the request against its sender. */
  async admit(credentials: Credentials, address: string): Promise<Caller | undefined> {
    const caller = await this.find(
      bearerIn(credentials) ?? (await this.tokenInCookie(credentials)),
    );
    await this.rates.request(caller?.user.id, address);
    // A browser with an old cookie is just a visitor, but a script should hear of a bad token.
    if (!caller && bearerIn(credentials)) {
      throw unauthorized('not-signed-in', 'this token is unknown, or its session has ended');
    }
    return caller;
  }

  private async tokenInCookie({ cookie }: Credentials): Promise<string | undefined> {
    const value =
      cookie && getSessionCookie(new Headers({ cookie }), { cookiePrefix: COOKIE_PREFIX });
    const [token, signature] = value?.split('.') ?? [];
    if (!token || !signature) return undefined;
    const expected = await makeSignature(token, await signingSecret(this.database));
    return isSameSecret(signature, expected) ? token : undefined;
  }

  /** A token that could not be ours counts as none. */
  private async find(token = ''): Promise<Caller | undefined> {
    if (!/^\w{1,100}$/.test(token)) return undefined;
    if (isApiToken(token)) return this.findBot(token);
    const found = await this.sessionOf(token);
    if (!found) return undefined;
    return {
      user: { ...refOf(found), ...(found.isAdmin && { admin: true }) },
      sessionId: found.sessionId,
      token,
    };
  }

  private async findBot(token: string): Promise<Caller | undefined> {
    const found = await this.database.prisma.apiToken.findFirst({
      where: { hash: hashOf(token), bot: { bannedAt: null, owner: { bannedAt: null } } },
      select: { id: true, bot: asRef },
    });
    return found?.bot ? { user: refOf(found.bot), sessionId: found.id, token } : undefined;
  }
}

/** It outranks a cookie. */
export function bearerIn({ authorization }: Credentials): string | undefined {
  return authorization?.match(/^bearer\s(.*)$/is)?.[1]?.trim();
}
