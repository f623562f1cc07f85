import { Inject, Injectable } from '@nestjs/common';
import { notSignedIn, type SessionEnding, type SignedIn, type User } from '@turnstone/contracts';
import { isAPIError } from 'better-auth/api';
import type { Response } from 'express';
import { Database, type Queries } from '../platform/database';
import { AccountEvents } from './account-events';
import { AUTH, type Auth } from './auth';

/** A new session: a token for scripts, and the same as cookies for browsers. */
export interface Opened extends SignedIn {
  cookies: string[];
}

export function withCookies(response: Response, { cookies, ...signedIn }: Opened): SignedIn {
  response.setHeader('Set-Cookie', cookies);
  return signedIn;
}

/** Opens, prolongs and ends sessions. It is the only user of better-auth's API. */
@Injectable()
export class Sessions {
  constructor(
    @Inject(AUTH) private readonly auth: Auth,
    private readonly database: Database,
    private readonly events: AccountEvents,
  ) {}

  /** Prolongs a session that is in use, and gives the cookies that say so. */
  async prolong(token: string): Promise<string[]> {
    const headers = new Headers({ authorization: `Bearer ${token}` });
    const found = await this.auth.api.getSession({ headers, returnHeaders: true }).catch(unwrapped);
    return found.headers.getSetCookie();
  }

  async openForNewGuest(): Promise<Opened> {
    return opened(await this.auth.api.signInAnonymous({ returnHeaders: true }).catch(unwrapped));
  }

  /** Nothing if the password is wrong. */
  async openWithPassword(email: string, password: string): Promise<Opened | undefined> {
    try {
      const body = { email, password };
      return opened(await this.auth.api.signInEmail({ body, returnHeaders: true }));
    } catch (error) {
      if (isAPIError(error) && error.status === 'UNAUTHORIZED') return undefined;
      return unwrapped(error);
    }
  }

  /** Cookies that make a browser forget its session. */
  async clearingCookies(): Promise<string[]> {
    const reply = await this.auth.api.signOut({ headers: new Headers(), returnHeaders: true });
    return reply.headers.getSetCookie();
  }

  /** Does `work` and ends a player's sessions, all or nothing, and then closes their sockets. */
  async endAll(
    { playerId, reason, except }: { playerId: string; reason: SessionEnding; except?: string },
    work?: (queries: Queries) => Promise<unknown>,
  ): Promise<void> {
    const ended = await this.database.transaction(async (queries) => {
      const where = { userId: playerId, id: { not: except } };
      const sessions = await queries.session.findMany({ where, select: { id: true } });
      await queries.session.deleteMany({ where });
      await work?.(queries);
      return sessions;
    });
    for (const { id } of ended) this.events.sessionEnded.next({ id, reason });
  }
}

interface StoredUser {
  id: string;
  name: string;
  isAnonymous?: boolean | null;
  isAdmin?: boolean | null;
}

function userOf({ id, name, isAnonymous, isAdmin }: StoredUser): User {
  return { id, name, guest: isAnonymous === true, ...(isAdmin && { admin: true }) };
}

function opened({
  headers,
  response,
}: {
  headers: Headers;
  response: { token: string; user: StoredUser };
}): Opened {
  return { token: response.token, user: userOf(response.user), cookies: headers.getSetCookie() };
}

/** better-auth wraps some of the failures of its queries. */
function unwrapped(error: unknown): never {
  if (!isAPIError(error)) throw error;
  if (error.status === 'UNAUTHORIZED') throw notSignedIn();
  throw error.body?.cause instanceof Error ? error.body.cause : error;
}
