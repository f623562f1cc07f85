import type { Clock } from '@turnstone/contracts';
import { lockRows, sqlIn, type Queries } from '../platform/database';
import { selectUnfinished } from './storage/tables.repository';

/** The open and running tables that a player hosts or sits at. */
export const unfinishedTablesOf = (queries: Queries, playerId: string) =>
  selectUnfinished(sqlIn(queries), playerId);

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

/** The same for some of their finished games, ahead of the rest. Each gives how many rows it changed. */
export const anonymizingPastOf = ({ seat, table }: Queries, playerId: string, limit: number) => [
  () =>
    seat.updateMany({
      where: { playerId, endedAt: { not: null } },
      data: { playerId: null, localName: null },
      limit,
    }),
  () =>
    table.updateMany({
      where: { hostId: playerId, status: 'finished' },
      data: { hostId: null },
      limit,
    }),
];

/**
 * For a change to a player that their running games' clocks depend on. No node can then store a step
 * that it decided without knowing of it. Lock the tables first. Gives their ids.
 */
export async function reviseCorrespondenceOf(
  queries: Queries,
  playerId: string,
): Promise<string[]> {
  const seats = await queries.seat.findMany({
    where: { playerId, endedAt: null, table: { status: 'playing', seq: { gt: 0 } } },
    select: { table: { select: { id: true, clock: true } } },
  });
  const ids = seats.flatMap(({ table }) =>
    (table.clock as Clock).kind === 'correspondence' ? table.id : [],
  );
  // Being due has the scheduler work each deadline out again, even after a crash.
  await queries.table.updateMany({
    where: { id: { in: ids } },
    data: { revision: { increment: 1 }, dueAt: 0 },
  });
  return [...new Set(ids)];
}
