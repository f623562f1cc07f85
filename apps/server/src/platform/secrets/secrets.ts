import { createHash, timingSafeEqual } from 'node:crypto';

/** Our secrets are random and long, so a quick hash is enough to keep them out of the database. */
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('base64url');

/** Takes the same time wherever they differ. */
export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));
}
