import type { Notification, NotificationKind, TableSummary } from '@turnstone/contracts';
import { asRef, refOf } from '../../accounts';
import type { Prisma } from '../../platform/database';
import { summaryOfRow, withSeats } from '../../tables';

/** How a notification is read. */
export const withSubjects = { table: { include: withSeats }, by: asRef };

/** Nothing if its table was deleted while it was being read. */
export function notificationOf(
  row: Prisma.NotificationGetPayload<{ include: typeof withSubjects }>,
): Notification | undefined {
  const { id, kind, closedTable, by, read, at } = row;
  const table = row.table ? summaryOfRow(row.table) : (closedTable as TableSummary | null);
  if (!table) return undefined;
  return {
    ...{ id, kind: kind as NotificationKind, table, read, at: at.toISOString() },
    ...(!row.table && { closed: true }),
    ...(by && { by: refOf(by) }),
  };
}
