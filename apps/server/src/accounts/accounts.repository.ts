import type { Player, SqlTag } from '../platform/database';

/** In any letter case. Prisma's own way to ignore case would read every player, not the index. */
export async function guestsNamed(sql: SqlTag, name: string): Promise<string[]> {
  const guests = await sql<Pick<Player, 'id'>>`
    SELECT id FROM "Player" WHERE lower(name) = lower(${name}) AND "isAnonymous"`;
  return guests.map(({ id }) => id);
}
