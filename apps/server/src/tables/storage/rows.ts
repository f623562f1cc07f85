import {
  playersAt,
  type Absence,
  type BotLevel,
  type Clock,
  type Options,
  type Progress,
  type Result,
  type Seat,
  type Sides,
  type TableConfig,
  type TableEvent,
  type TableSummary,
} from '@turnstone/contracts';
import { eachForItself, withDefaults, type Game } from '@turnstone/engine';
import { configIn, type Branch, type Instructions, type TableBase } from '@turnstone/table';
import { sqlIn, type Queries } from '../../platform/database';
import { insertSeatRows, type NewSeatRow, type SeatRow, type TableRow } from './tables.repository';

// Between a table's rows and the values that the rest of the server works with.

/** `game` is missing if it has left the catalog. */
function configOfRow(row: TableRow, game: Game | undefined): TableConfig {
  const seats = row.seats.map((seat) => seatOfRow(seat, row.status !== 'open'));
  const options = row.options as Options;
  return {
    ...configIn(row),
    options: game ? withDefaults(game, options) : options,
    name: row.name ?? undefined,
    clock: row.clock as Clock,
    event: (row.event ?? undefined) as TableEvent | undefined,
    seats,
    sides: (row.sides as Sides | null) ?? eachForItself(seats.length),
  };
}

function identityOf({ id, createdAt, movedAt, hasBranch }: TableRow) {
  return {
    id,
    createdAt: createdAt.toISOString(),
    movedAt: movedAt?.toISOString(),
    ...(hasBranch && { playedOn: true as const }),
  };
}

export function summaryOfRow(row: TableRow, game: Game | undefined): TableSummary {
  const { status, toAct } = row;
  return {
    ...identityOf(row),
    ...configOfRow(row, game),
    status,
    toAct,
    result: row.result as Result | null,
    progress: (row.progress ?? undefined) as Progress | undefined,
  };
}

export function baseOfRow(row: TableRow, game: Game): TableBase {
  const { secret, revision } = row;
  const config = configOfRow(row, game);
  const absences = row.seats.map(({ player }) => (player?.absences ?? []) as Absence[]);
  return {
    ...identityOf(row),
    ...config,
    ...{ game, secret, revision },
    instructions: (row.instructions ?? undefined) as Instructions | undefined,
    absences: config.clock.kind === 'correspondence' ? absences : undefined,
  };
}

export async function branchOf(queries: Queries, id: string): Promise<Branch | null> {
  const row = await queries.table.findUnique({ where: { id }, select: { branch: true } });
  return (row?.branch ?? null) as Branch | null;
}

function seatOfRow(row: SeatRow, hasStarted: boolean): Seat {
  const { player, keptFor, localName, botLevel, seed } = row;
  if (botLevel) return { kind: 'bot', level: botLevel as BotLevel };
  if (!player && hasStarted) return { kind: 'anonymous', ...(seed && { seed }) };
  if (!player) {
    return {
      kind: 'open',
      ...(keptFor && { keptFor: { playerId: keptFor.id, name: keptFor.name } }),
    };
  }
  return {
    kind: localName === null ? 'player' : 'local',
    playerId: player.id,
    name: localName ?? player.name,
    guest: player.isAnonymous,
    ...(player.ownerId && { botAccount: true }),
    ...(seed && { seed }),
  };
}

export function insertSeats(queries: Queries, tables: TableBase[]): Promise<void> {
  const rows = tables.flatMap(({ id, seats }) =>
    seats.map((seat, index) => rowOfSeat(id, seat, index)),
  );
  return insertSeatRows(sqlIn(queries), rows);
}

function rowOfSeat(tableId: string, seat: Seat, index: number): NewSeatRow {
  return {
    tableId,
    index,
    playerId: 'playerId' in seat ? seat.playerId : null,
    localName: seat.kind === 'local' ? seat.name : null,
    botLevel: seat.kind === 'bot' ? seat.level : null,
    keptForId: seat.kind === 'open' ? seat.keptFor?.playerId : null,
    seed: 'seed' in seat ? seat.seed : null,
  };
}

/** For seats that have just been filled. */
export async function absencesAt(
  queries: Queries,
  table: TableBase,
): Promise<TableBase['absences']> {
  if (table.clock.kind !== 'correspondence') return undefined;
  const players = await queries.player.findMany({
    where: { id: { in: playersAt(table) } },
    select: { id: true, absences: true },
  });
  return table.seats.map((seat) => {
    const player = players.find(({ id }) => 'playerId' in seat && id === seat.playerId);
    return (player?.absences ?? []) as Absence[];
  });
}
