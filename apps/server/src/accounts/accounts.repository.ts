import type { Player, SqlTag } from '../platform/database';

/** In any letter case. Prisma's own way to ignore case would read every player, not the index. */
export async function guestsNamed(sql: SqlTag, name: string): Promise<string[]> {
  const guests = await sql<Pick<Player, 'id'>>`
    SELECT id FROM "Player" WHERE lower(name) = lower(${name}) AND "isAnonymous"`;
  return guests.map(({ id }) => id);
}

export type SessionRow = Pick<Player, 'id' | 'name' | 'isAnonymous' | 'isAdmin' | 'ownerId'> & {
  sessionId: string;
  token: string;
};

/**
 * The sessions that these tokens stand for, with their players. better-auth reads one at a time, in
 * two queries each, which is too slow for a full node's sockets to come back after a restart.
 */
export function selectSessions(sql: SqlTag, tokens: readonly string[]): Promise<SessionRow[]> {
  return sql<SessionRow>`
    SELECT "Session".id AS "sessionId", token, "Player".id, name, "isAnonymous", "isAdmin", "ownerId"
    FROM "Session" JOIN "Player" ON "Player".id = "userId"
    WHERE token = ANY(${tokens}::text[]) AND "expiresAt" > now() AND "bannedAt" IS NULL`;
}
