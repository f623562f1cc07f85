import type { SqlTag } from '../../platform/database';

export type InboxCounts = Record<'total' | 'unread' | 'lost', number>;

/** For each player in order. Every page asks as it connects, and Prisma would take two statements. */
export function countInboxes(sql: SqlTag, playerIds: readonly string[]): Promise<InboxCounts[]> {
  return sql<InboxCounts>`
    SELECT count("playerId")::int AS total, (count(*) FILTER (WHERE NOT read))::int AS unread,
      (SELECT count(*)::int FROM "LostOutlet" WHERE "playerId" = asked.id AND NOT read) AS lost
    FROM unnest(${playerIds}::text[]) WITH ORDINALITY AS asked (id, place)
    LEFT JOIN LATERAL (SELECT "playerId", read FROM "Notification" WHERE "playerId" = asked.id) AS own ON true
    GROUP BY place, asked.id ORDER BY place`;
}
