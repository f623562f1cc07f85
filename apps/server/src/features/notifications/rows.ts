import type { Notification, NotificationKind, TableSummary } from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import type { Prisma } from '../../platform/database';
import type { ListingService } from '../../tables';

/** Includes the player who caused a notification. */
export const withCause = { by: asRef };

type Row = Prisma.NotificationGetPayload<{ include: typeof withCause }>;

/** It leaves out those whose table was deleted while they were being read. */
export async function notificationsOf(
  rows: Row[],
  listing: ListingService,
): Promise<Notification[]> {
  const tables = await listing.summaries(rows.flatMap(({ tableId }) => tableId ?? []));
  return rows.flatMap(({ id, kind, tableId, closedTable, by, read, at }) => {
    const table =
      tables.find((open) => open.id === tableId) ?? (closedTable as TableSummary | null);
    if (!table) return [];
    return {
      ...{ id, kind: kind as NotificationKind, table, read, at: at.toISOString() },
      ...(!tableId && { closed: true as const }),
      ...(by && { by: refOf(by) }),
    };
  });
}
