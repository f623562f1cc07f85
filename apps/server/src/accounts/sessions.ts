import { Inject, Injectable } from '@nestjs/common';
import type { SignedIn, User } from '@turnstone/contracts';
import { isAPIError } from 'better-auth/api';
import type { IncomingHttpHeaders } from 'node:http';
import { RateLimits } from '../edge/rate-limits';
import { unauthorized, unavailable } from '../problems/refused';
import { AUTH, type Auth } from './auth';
import type { Caller } from './caller';

/** A new session: a token for scripts, and the same as cookies for browsers. */
export interface Opened extends SignedIn {
  cookies: string[];
}

type Credentials = Pick<IncomingHttpHeaders, 'authorization' | 'cookie'>;

/** The only user of better-auth's API. */
@Injectable()
export class Sessions {
  constructor(
    @Inject(AUTH) private readonly auth: Auth,
    private readonly rates: RateLimits,
  ) {}

  /** Finds who is calling, and counts their request. */
  async admit(credentials: Credentials, address: string): Promise<Caller | undefined> {
    const caller = await this.find(credentials);
    await this.rates.request(caller?.user.id, address);
    // A browser with an old cookie is just a visitor, but a script should hear of a bad token.
    if (!caller && tokenIn(credentials)) {
      throw unauthorized('not-signed-in', 'this token is unknown, or its session has ended');
    }
    return caller;
  }

  /** Prolongs a session that is in use, and gives the cookies that say so. */
  async prolong(credentials: Credentials): Promise<string[]> {
    const found = await this.auth.api
      .getSession({ headers: headersOf(credentials), returnHeaders: true })
      .catch(sessionsAway);
    return found.headers.getSetCookie();
  }

  async openForNewGuest(): Promise<Opened> {
    return opened(await this.auth.api.signInAnonymous({ returnHeaders: true }).catch(sessionsAway));
  }

  /** Nothing if the password is wrong. */
  async openWithPassword(email: string, password: string): Promise<Opened | undefined> {
    try {
      const body = { email, password };
      return opened(await this.auth.api.signInEmail({ body, returnHeaders: true }));
    } catch (error) {
      if (isAPIError(error) && error.status === 'UNAUTHORIZED') return undefined;
      return sessionsAway(error);
    }
  }

  /** Cookies that make a browser forget its session. */
  async clearingCookies(): Promise<string[]> {
    const reply = await this.auth.api.signOut({ headers: new Headers(), returnHeaders: true });
    return reply.headers.getSetCookie();
  }

  private async find(credentials: Credentials): Promise<Caller | undefined> {
    if (!credentials.authorization && !credentials.cookie) return undefined;
    const found = await this.auth.api
      .getSession({ headers: headersOf(credentials), query: { disableRefresh: true } })
      .catch(sessionsAway);
    if (!found) return undefined;
    return { user: userOf(found.user), sessionId: found.session.id, token: found.session.token };
  }
}

interface StoredUser {
  id: string;
  name: string;
  isAnonymous?: boolean | null;
}

function userOf({ id, name, isAnonymous }: StoredUser): User {
  return { id, name, guest: isAnonymous === true };
}

function opened(reply: {
  headers: Headers;
  response: { token: string; user: StoredUser };
}): Opened {
  const { token, user } = reply.response;
  return { token, user: userOf(user), cookies: reply.headers.getSetCookie() };
}

function tokenIn({ authorization }: Credentials): string | undefined {
  return authorization?.match(/^bearer\s(.*)$/is)?.[1]?.trim();
}

/** A token outranks a cookie. One that could not be ours counts as none. */
function headersOf(credentials: Credentials): Headers {
  const token = tokenIn(credentials);
  if (token === undefined) return new Headers({ cookie: credentials.cookie ?? '' });
  return new Headers(/^\w+$/.test(token) ? { authorization: `Bearer ${token}` } : {});
}

/** better-auth hides why it could not find or store a session, and only the database can be why. */
function sessionsAway(error: unknown): never {
  throw unavailable('the database is not available', error);
}
