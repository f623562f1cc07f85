import { Code } from '@turnstone/contracts';
import { customAlphabet } from 'nanoid';
import { randomBytes } from 'node:crypto';
import { hashOf } from '../platform/secrets';

/** With no letters that could be taken for each other, or for a digit. */
const letters = customAlphabet('abcdefghjkmnpqrstuvwxyz23456789');
const group = () => letters(4);
const API_TOKEN_PREFIX = 'bot_';

/** For people to write down and type: 79 bits. */
export function newCode(): { code: string; hash: string } {
  const code = [group(), group(), group(), group()].join('-');
  return { code, hash: hashOf(Code.parse(code)) };
}

/** For people to read off a screen. It is no secret. */
export const newJoinCode = () => letters(6);

export const newApiToken = () => API_TOKEN_PREFIX + randomBytes(24).toString('hex');
export const isApiToken = (token: string) => token.startsWith(API_TOKEN_PREFIX);
