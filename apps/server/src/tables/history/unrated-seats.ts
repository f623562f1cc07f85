import type { UnratedFor } from '@turnstone/contracts';
import type { Queries } from '../../platform/database';

// Why a rated game moved no rating is kept with its seats, so that it outlasts a deleted player.

/** With no `playerId`, for every seat. */
export async function noteUnrated(
  queries: Queries,
  where: { tableId: string; playerId?: string },
  unratedFor: UnratedFor,
): Promise<void> {
  await queries.seat.updateMany({ where, data: { unratedFor } });
}

export async function unratedSeatsAt(queries: Queries, tableId: string) {
  const seats = await queries.seat.findMany({
    where: { tableId, unratedFor: { not: null } },
    orderBy: { index: 'asc' },
  });
  return seats.map(({ index, unratedFor }) => ({ seat: index, why: unratedFor as UnratedFor }));
}
