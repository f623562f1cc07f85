import type { Player, SqlTag, Table } from '../../platform/database';

// Every open lobby asks most of these again and again, and Prisma would take several statements for
// each. The last two use indexes on expressions, which it can't.

const idsOf = (rows: Pick<Player, 'id'>[]) => rows.map(({ id }) => id);

export async function selectHidden(sql: SqlTag): Promise<string[]> {
  return idsOf(await sql<Pick<Player, 'id'>>`SELECT id FROM "Player" WHERE "hidesPresence"`);
}

/** What one player is to others. A block counts both ways, and reaches each side's bot accounts. */
export interface Ties {
  followed: Set<string>;
  blocked: Set<string>;
}

export async function selectTies(sql: SqlTag, playerId: string | undefined): Promise<Ties> {
  if (!playerId) return { followed: new Set(), blocked: new Set() };
  const rows = await sql<Pick<Player, 'id'> & { isBlocked: boolean }>`
    WITH own AS (SELECT ARRAY[id, "ownerId"] AS ids FROM "Player" WHERE id = ${playerId}),
    blocked AS (
      SELECT "shunnedId" AS id FROM "Shun", own WHERE "playerId" = ANY(ids) AND blocks
      UNION SELECT "playerId" FROM "Shun", own WHERE "shunnedId" = ANY(ids) AND blocks
    )
    SELECT id, true AS "isBlocked" FROM blocked WHERE id <> ${playerId}
    UNION ALL SELECT id, true FROM "Player"
      WHERE "ownerId" = ANY(ARRAY(SELECT id FROM blocked)) AND id <> ${playerId}
    UNION ALL SELECT "followedId", false FROM "Follow" WHERE "playerId" = ${playerId}`;
  return {
    followed: new Set(idsOf(rows.filter(({ isBlocked }) => !isBlocked))),
    blocked: new Set(idsOf(rows.filter(({ isBlocked }) => isBlocked))),
  };
}

export type PlayerRow = Pick<Player, 'id' | 'name' | 'isAnonymous' | 'ownerId' | 'hidesPresence'>;

/** Leaves out the banned, and their bot accounts. */
export async function selectPlayers(sql: SqlTag, ids: string[]): Promise<PlayerRow[]> {
  if (ids.length === 0) return [];
  return sql<PlayerRow>`
    SELECT id, name, "isAnonymous", "ownerId", "hidesPresence" FROM "Player" AS player
    WHERE id = ANY(${ids}::text[])
      AND coalesce("bannedAt", (SELECT "bannedAt" FROM "Player" WHERE id = player."ownerId")) IS NULL`;
}

/** The public game that each player last saw a move in, if that was after `since`. Not by correspondence. */
export async function selectCurrentTables(sql: SqlTag, playerIds: string[], since: Date) {
  if (playerIds.length === 0) return [];
  return sql<Pick<Table, 'id' | 'game'> & { playerId: string }>`
    SELECT "playerId", latest.id, game FROM unnest(${playerIds}::text[]) AS asked ("playerId"), LATERAL (
      SELECT id, game FROM "Seat" JOIN "Table" ON id = "tableId"
      WHERE "Seat"."playerId" = asked."playerId" AND "endedAt" IS NULL
        AND visibility = 'public' AND status = 'playing' AND clock->>'kind' <> 'correspondence'
        AND "movedAt" > ${since.toISOString()}::timestamptz
      ORDER BY "movedAt" DESC, id LIMIT 1
    ) AS latest`;
}

/** Accounts that are not banned, in the order of their names, from after the name `after`. */
export function selectAccounts(sql: SqlTag, after: string, most: number) {
  return sql<Pick<Player, 'id' | 'name'>>`
    SELECT id, name FROM "Player"
    WHERE "nameKey" IS NOT NULL AND lower(name) > lower(${after}) AND "bannedAt" IS NULL
    ORDER BY lower(name) LIMIT ${most}`;
}

/** The accounts in whose names each of `words` starts a word. The shortest names come first. */
export async function selectMatches(sql: SqlTag, words: string[], most: number): Promise<string[]> {
  // Quoted, so that no character of a name is an operator.
  const query = words.map((word) => `'${word.replace(/['\\]/g, '$&$&')}':*`).join(' & ');
  return idsOf(
    await sql<Pick<Player, 'id'>>`
      SELECT id FROM "Player"
      WHERE "nameKey" IS NOT NULL AND array_to_tsvector(array_remove(
        regexp_split_to_array(regexp_replace("nameKey", '[\\u0300-\\u036f]', '', 'g'), '[ -]'), '')
      ) @@ ${query}::tsquery
      ORDER BY length(name), id LIMIT ${most}`,
  );
}
