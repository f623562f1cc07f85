import { scryptSync } from 'node:crypto';

export interface Salted {
  password: string;
  salt: string;
}

/** Stored hashes don't name these costs, so they can't change. They are better-auth's. */
const COSTS = { N: 16_384, r: 16, p: 1, maxmem: 64 * 1024 * 1024 };
const KEY_BYTES = 64;

/** It blocks its thread for about a tenth of a second. */
export function keyOf({ password, salt }: Salted): string {
  return scryptSync(password.normalize('NFKC'), salt, KEY_BYTES, COSTS).toString('hex');
}
