import { getSessionCookie } from 'better-auth/cookies';
import { makeSignature } from 'better-auth/crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isSameSecret } from '../platform/secrets';
import { COOKIE_PREFIX } from './auth';

/** What a request or a socket signs in with. */
export interface Credentials {
  token?: string;
  cookie?: string;
}

export function credentialsIn({ authorization, cookie }: IncomingHttpHeaders): Credentials {
  return { token: authorization?.match(/^bearer\s(.*)$/is)?.[1]?.trim(), cookie };
}

/** The token in the session's cookie, if its signature holds. It is read under its HTTPS name too. */
export async function tokenInCookie(cookie: string, secret: string): Promise<string | undefined> {
  const value = getSessionCookie(new Headers({ cookie }), { cookiePrefix: COOKIE_PREFIX });
  const [token, signature] = value?.split('.') ?? [];
  if (!token || !signature) return undefined;
  return isSameSecret(signature, await makeSignature(token, secret)) ? token : undefined;
}
