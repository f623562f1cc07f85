import {
  conflict,
  forbidden,
  invalid,
  invitedTo,
  notFound,
  notSeated,
  playersAt,
  seatKeptFor,
  seatsOf,
  takesPart,
  type NewBots,
  type PlayerRef,
  type Refused,
  type Seat,
  type SeatRequest,
  type TableSummary,
} from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';

// How the seats of a table that has not started can change. Each gives the new seating.

export type Seating = Pick<TableSummary, 'seats' | 'hostId' | 'visibility'> | 'closed';

const open: Seat = { kind: 'open' };
export const isOpen = (seat: Seat) => seat.kind === 'open';
const isFree = (seat: Seat) => seat.kind === 'open' && !seat.keptFor;

function seatFor({ id, name, guest, bot }: PlayerRef) {
  return { kind: 'player', playerId: id, name, guest, ...(bot && { botAccount: bot }) } as const;
}

export function keptFor({ id, name }: Pick<PlayerRef, 'id' | 'name'>): Seat {
  return { kind: 'open', keptFor: { playerId: id, name } };
}

export function mustSeat({ id, players: { min, max } }: Game, players: number): void {
  if (players >= min && players <= max) return;
  const count = min === max ? min : `${min} to ${max}`;
  throw invalid('wrong-seat-count', `${id} needs ${count} seats`, { min, max });
}

export function positionNeeds(players: number): Refused {
  const params = { min: players, max: players };
  return invalid('wrong-seat-count', `this position needs ${players} seats`, params);
}

export function requestedSeat(
  request: Exclude<SeatRequest, { invite: string }>,
  host: PlayerRef,
): Seat {
  if (request === 'open') return open;
  if (request === 'me') return seatFor(host);
  if (typeof request === 'string') return { kind: 'bot', level: botLevelIn(request) };
  return { ...seatFor(host), kind: 'local', name: request.local };
}

/** Puts a player's seed on the first of their seats. */
export function withSeed(seats: Seat[], playerId: string, seed: string | undefined): Seat[] {
  const [first] = seatsOf({ seats }, playerId);
  return seats.map((seat, index) => (index === first && seed ? { ...seat, seed } : seat));
}

function botLevelIn<Level extends string>(request: `bot:${Level}`): Level {
  return request.slice('bot:'.length) as Level;
}

export function takeSeat(table: TableSummary, user: PlayerRef, seed: string | undefined): Seating {
  const free = table.seats.findIndex(isFree);
  const index = seatKeptFor(table, user.id) ?? free;
  if (index < 0) throw conflict('seat-kept', 'the open seats are kept for others');
  return { ...table, seats: withSeed(table.seats.with(index, seatFor(user)), user.id, seed) };
}

/**
 * The host's duties pass to whoever is left. With nobody left, the table closes. A table for invited
 * people alone is not left to strangers when one of them stays away: it turns private.
 */
export function vacateSeats(table: TableSummary, playerId: string): Seating {
  const kept = seatKeptFor(table, playerId);
  if (!takesPart(table, playerId) && kept === undefined) throw notSeated();
  const own = [...seatsOf(table, playerId), kept];
  const seats = table.seats.map((seat, index) => (own.includes(index) ? open : seat));
  const hostId = table.hostId === playerId ? playersAt({ seats })[0] : table.hostId;
  if (hostId === undefined) return 'closed';
  const isByInvitation = kept !== undefined && !table.seats.some(isFree);
  return { seats, hostId, visibility: isByInvitation ? 'private' : table.visibility };
}

/** A table closes, too, if the only person whom it was for declines. */
export function leaveTable(table: TableSummary, playerId: string): Seating {
  const isOnlyInvitee =
    seatKeptFor(table, playerId) !== undefined &&
    !table.seats.some(isFree) &&
    [...playersAt(table), ...invitedTo(table)].every((id) => [playerId, table.hostId].includes(id));
  return isOnlyInvitee ? 'closed' : vacateSeats(table, playerId);
}

export function seatBots(table: TableSummary, { level, seat: wanted }: NewBots): Seating {
  if (wanted !== undefined && !isOpen(seatAt(table, wanted))) {
    throw conflict('seat-taken', 'that seat is taken');
  }
  const seats = table.seats.map((seat, index): Seat =>
    isOpen(seat) && index === (wanted ?? index) ? { kind: 'bot', level } : seat,
  );
  return { ...table, seats };
}

export function openSeat(table: TableSummary, index: number): Seating {
  seatAt(table, index);
  return { ...table, seats: table.seats.with(index, open) };
}

export function withoutOpenSeats(table: TableSummary, { players: { min } }: Game): Seating {
  const seats = table.seats.filter((seat) => !isOpen(seat));
  if (seats.length >= min) return { ...table, seats };
  throw conflict('too-few-players', `this game needs at least ${min} players`, { min });
}

export function mustBeHost(table: TableSummary, playerId: string): void {
  if (table.hostId !== playerId) throw forbidden('not-the-host', 'only the host can do that');
}

function seatAt({ seats }: TableSummary, index: number): Seat {
  const seat = seats[index];
  if (!seat) throw notFound('no-such-seat', 'this table has no such seat');
  return seat;
}
