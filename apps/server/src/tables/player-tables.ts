import { lockRows, type Queries } from '../platform/database';

/** The open and running tables that a player hosts or sits at. Their finished ones cost nothing. */
export async function unfinishedTablesOf(queries: Queries, playerId: string) {
  const seats = await queries.seat.findMany({
    where: { playerId, endedAt: null },
    select: { tableId: true },
  });
  return queries.table.findMany({
    where: {
      OR: [
        { id: { in: seats.map(({ tableId }) => tableId) } },
        { hostId: playerId, status: { in: ['open', 'playing'] } },
      ],
    },
    select: { id: true, status: true, hostId: true },
  });
}

/** The ids of the tables that keep a seat for a player. */
export async function tablesKeptFor(queries: Queries, keptForId: string): Promise<string[]> {
  const seats = await queries.seat.findMany({ where: { keptForId }, select: { tableId: true } });
  return seats.map(({ tableId }) => tableId);
}

/** Call it before locking the player: steps and changes of seats lock in that order too. */
export async function lockTablesOf(queries: Queries, playerId: string): Promise<void> {
  const own = (await unfinishedTablesOf(queries, playerId)).map(({ id }) => id);
  await lockRows(queries, 'Table', [...own, ...(await tablesKeptFor(queries, playerId))]);
}

/** A player who is being deleted leaves anonymous seats behind. */
export async function anonymizeSeatsOf(queries: Queries, playerId: string): Promise<void> {
  await queries.seat.updateMany({ where: { playerId }, data: { playerId: null, localName: null } });
}
