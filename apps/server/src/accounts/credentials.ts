import { getSessionCookie } from 'better-auth/cookies';
import type { IncomingHttpHeaders } from 'node:http';
import { COOKIE_PREFIX } from './auth';

/** What a request or a socket signs in with. */
export interface Credentials {
  token?: string;
  cookie?: string;
}

export function credentialsIn({ authorization, cookie }: IncomingHttpHeaders): Credentials {
  return { token: authorization?.match(/^bearer\s(.*)$/is)?.[1]?.trim(), cookie };
}

/**
 * The signed token in the session's cookie. Its name differs over HTTPS, and both are read, so that
 * setting PUBLIC_URL signs nobody out.
 */
export function signedTokenIn(cookie: string | undefined): string | undefined {
  const value =
    cookie && getSessionCookie(new Headers({ cookie }), { cookiePrefix: COOKIE_PREFIX });
  return value && /^\w+\.[\w%+/=-]+$/.test(value) ? value : undefined;
}
