import { conflict } from '@turnstone/contracts';
import { randomUUID } from 'node:crypto';
import { Duplicate, type Queries } from '../platform/database';
import { nameKeys } from './name-keys';

const nameTaken = () =>
  conflict('name-taken', 'an account has this name, or one that reads the same');

/** Guests may share a name with each other, but may not pass for an account. */
export async function mustSuitAGuest(queries: Queries, name: string): Promise<void> {
  const { nameKey, lookKey } = nameKeys(name);
  if (await queries.player.count({ where: { OR: [{ nameKey }, { lookKey }] } })) throw nameTaken();
}

/** Catches the failure of a query that gave an account its name. */
export function ifNameIsTaken(error: unknown): never {
  throw error instanceof Duplicate ? nameTaken() : error;
}

/** The columns of a new account. better-auth asks for an email address, and gets a made-up one. */
export function accountRow(id: string, name: string) {
  return { id, name, ...nameKeys(name), email: `${randomUUID()}@players.invalid` };
}

export function accountNamed(queries: Queries, name: string) {
  return queries.player.findUnique({ where: { nameKey: nameKeys(name).nameKey } });
}
