import type { SqlTag } from '../../platform/database';

/**
 * For each table, whether anything was said there. Every page of a table asks, and most have no chat.
 * Prisma would ask with EXISTS, which may scan all messages.
 */
export async function haveMessages(sql: SqlTag, tableIds: readonly string[]): Promise<boolean[]> {
  const rows = await sql<{ has: boolean }>`
    SELECT (SELECT min(at) FROM "Message" WHERE "tableId" = asked.id) IS NOT NULL AS has
    FROM unnest(${tableIds}::text[]) WITH ORDINALITY AS asked (id, place) ORDER BY place`;
  return rows.map(({ has }) => has);
}
