import { Code } from '@turnstone/contracts';
import { customAlphabet } from 'nanoid';
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** With no letters that could be taken for each other, or for a digit. */
const group = customAlphabet('abcdefghjkmnpqrstuvwxyz23456789', 4);
const API_TOKEN_PREFIX = 'bot_';

/** These are random and long, so a quick hash is enough to keep them out of the database. */
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('base64url');

/** Takes the same time wherever they differ. */
export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));
}

/** For people to write down and type: 79 bits. */
export function newCode(): { code: string; hash: string } {
  const code = [group(), group(), group(), group()].join('-');
  return { code, hash: hashOf(Code.parse(code)) };
}

export const newApiToken = () => API_TOKEN_PREFIX + randomBytes(24).toString('hex');
export const isApiToken = (token: string) => token.startsWith(API_TOKEN_PREFIX);
