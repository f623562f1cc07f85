import {
  seatsOf,
  takesPart,
  type NewBots,
  type Seat,
  type SeatRequest,
  type TableSummary,
  type User,
} from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';
import { conflict, forbidden, invalid, notFound, notSeated } from '../problems/refused';

// How the seats of a table that has not started can change. Each gives the new seating.

export type Seating = Pick<TableSummary, 'seats' | 'hostId'> | 'closed';

const open: Seat = { kind: 'open' };
export const isOpen = (seat: Seat) => seat.kind === 'open';

function seatFor({ id, name, guest }: User): Seat {
  return { kind: 'player', playerId: id, name, guest };
}

export function requestedSeats(game: Game, requests: SeatRequest[], host: User): Seat[] {
  const { min, max } = game.players;
  if (requests.length < min || requests.length > max) {
    const count = min === max ? min : `${min} to ${max}`;
    throw invalid('wrong-seat-count', `${game.id} needs ${count} seats`, { min, max });
  }
  return requests.map((request) => {
    if (request === 'open') return open;
    if (request === 'me') return seatFor(host);
    if (typeof request === 'string') return { kind: 'bot', level: botLevelIn(request) };
    return { kind: 'local', playerId: host.id, name: request.local, guest: host.guest };
  });
}

function botLevelIn<Level extends string>(request: `bot:${Level}`): Level {
  return request.slice('bot:'.length) as Level;
}

export function join(table: TableSummary, user: User): Seating {
  return { ...table, seats: table.seats.with(table.seats.findIndex(isOpen), seatFor(user)) };
}

/** The host's duties pass to whoever is left. With nobody left, the table closes. */
export function leave(table: TableSummary, playerId: string): Seating {
  if (!takesPart(table, playerId)) throw notSeated();
  const own = seatsOf(table, playerId);
  const seats = table.seats.map((seat, index) => (own.includes(index) ? open : seat));
  if (table.hostId !== playerId) return { ...table, seats };
  const heir = seats.find((seat) => 'playerId' in seat);
  return heir ? { seats, hostId: heir.playerId } : 'closed';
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
