import type { SqlTag } from '../../platform/database';

export interface Opponents {
  playerId: string;
  met: number;
  beaten: number;
}

/** How many different people each player has met and beaten. Prisma can't count within arrays. */
export function selectOpponents(sql: SqlTag, game: string, playerIds: string[]) {
  return sql<Opponents>`
    SELECT "playerId", count(DISTINCT opponent)::int AS met,
      count(DISTINCT opponent) FILTER (WHERE opponent = ANY(beat))::int AS beaten
    FROM "RatingChange", unnest(met) AS opponent
    WHERE "playerId" = ANY(${playerIds}::text[]) AND game = ${game} GROUP BY "playerId"`;
}
