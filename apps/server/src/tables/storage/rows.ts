import type { BotLevel, Clock, Result, Seat, TableSummary } from '@turnstone/contracts';
import type { Prisma } from '../../database/generated/client';

/** How a table is read, wherever its seats are needed. */
export const withSeats = {
  seats: {
    orderBy: { index: 'asc' },
    include: { player: { select: { id: true, name: true, isAnonymous: true } } },
  },
} as const satisfies Prisma.TableInclude;

export type TableRow = Prisma.TableGetPayload<{ include: typeof withSeats }>;

export function summaryOfRow(row: TableRow): TableSummary {
  const { id, game, visibility, status, hostId, toAct } = row;
  return {
    id,
    game,
    visibility,
    status,
    hostId,
    toAct,
    clock: row.clock as Clock,
    result: row.result as Result | null,
    seats: row.seats.map(seatOfRow),
    createdAt: row.createdAt.toISOString(),
  };
}

function seatOfRow({ player, localName, botLevel }: TableRow['seats'][number]): Seat {
  if (botLevel) return { kind: 'bot', level: botLevel as BotLevel };
  if (!player) return { kind: 'open' };
  return {
    kind: localName === null ? 'player' : 'local',
    playerId: player.id,
    name: localName ?? player.name,
    guest: player.isAnonymous,
  };
}

export function rowOfSeat(tableId: string, seat: Seat, index: number): Prisma.SeatCreateManyInput {
  return {
    tableId,
    index,
    playerId: 'playerId' in seat ? seat.playerId : null,
    localName: seat.kind === 'local' ? seat.name : null,
    botLevel: seat.kind === 'bot' ? seat.level : null,
  };
}
