import type { Clock, Progress } from '@turnstone/contracts';
import { lockRows, stillWith, type Queries } from '../platform/database';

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

/** For each player, how many correspondence games wait for their move. */
export async function turnsOwedBy(
  queries: Queries,
  playerIds: readonly string[],
): Promise<number[]> {
  const seats = await queries.seat.findMany({
    where: { playerId: { in: [...playerIds] }, endedAt: null },
    select: {
      playerId: true,
      index: true,
      table: { select: { id: true, clock: true, progress: true } },
    },
  });
  // A seat has a deadline only while the game waits for its player, and not for their stand-in.
  const owed = stillWith('table', seats).filter(
    ({ index, table }) =>
      (table.clock as Clock).kind === 'correspondence' &&
      typeof (table.progress as Progress | null)?.deadlines[index] === 'number',
  );
  return playerIds.map(
    (id) =>
      new Set(owed.filter(({ playerId }) => playerId === id).map(({ table }) => table.id)).size,
  );
}
