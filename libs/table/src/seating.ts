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
  type Joining,
  type NewBots,
  type PlayerRef,
  type Refused,
  type Seat,
  type SeatRequest,
  type SeatSwap,
  type TableSummary,
} from '@turnstone/contracts';
import {
  at,
  BadOption,
  readOptions,
  shuffle,
  type Game,
  type Options,
  type Random,
} from '@turnstone/engine';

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

/** All of a game's options, from those that a request names. */
export function requestedOptions(game: Game, wanted: Options): Options {
  try {
    return readOptions(game, wanted);
  } catch (error) {
    throw error instanceof BadOption ? invalid(error.code, error.message, error.params) : error;
  }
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

/** Someone who is invited may take a free seat instead, which frees the one that was kept. */
export function takeSeat(table: TableSummary, user: PlayerRef, { seat, cut }: Joining): Seating {
  const kept = seatKeptFor(table, user.id);
  const index = seat ?? kept ?? table.seats.findIndex(isFree);
  if (index < 0) throw conflict('seat-kept', 'the open seats are kept for others');
  if (index !== kept) mustBeFree(table, index);
  const seats = table.seats.with(kept ?? index, open).with(index, seatFor(user));
  return { ...table, seats: withSeed(seats, user.id, cut?.seed) };
}

/** For someone who is seated. Of several who share a device, it is the account's owner who moves. */
export function moveToSeat(table: TableSummary, playerId: string, index: number): Seating {
  const own = seatsOf(table, playerId);
  if (own.includes(index)) return table;
  mustBeFree(table, index);
  const from = own.find((seat) => seatAt(table, seat).kind === 'player') ?? at(own, 0);
  return swapSeats(table, { seats: [from, index] });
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
  if (wanted !== undefined && !isOpen(seatAt(table, wanted))) throw seatTaken();
  const seats = table.seats.map((seat, index): Seat =>
    isOpen(seat) && index === (wanted ?? index) ? { kind: 'bot', level } : seat,
  );
  return { ...table, seats };
}

export function openSeat(table: TableSummary, index: number): Seating {
  seatAt(table, index);
  return { ...table, seats: table.seats.with(index, open) };
}

export function swapSeats(table: TableSummary, { seats: [one, other] }: SeatSwap): Seating {
  const [first, second] = [seatAt(table, one), seatAt(table, other)];
  return { ...table, seats: table.seats.with(one, second).with(other, first) };
}

export function shuffleSeats(table: TableSummary, random: Random): Seating {
  return { ...table, seats: shuffle([...table.seats], random) };
}

export function withoutOpenSeats(table: TableSummary, { players: { min } }: Game): Seating {
  const seats = table.seats.filter((seat) => !isOpen(seat));
  if (seats.length >= min) return { ...table, seats };
  throw conflict('too-few-players', `this game needs at least ${min} players`, { min });
}

export function mustBeHost(table: TableSummary, playerId: string): void {
  if (table.hostId !== playerId) throw forbidden('not-the-host', 'only the host can do that');
}

const seatTaken = () => conflict('seat-taken', 'that seat is taken');

function mustBeFree(table: TableSummary, index: number): void {
  const seat = seatAt(table, index);
  if (!isOpen(seat)) throw seatTaken();
  if (!isFree(seat)) throw conflict('seat-kept', 'that seat is kept for someone else');
}

function seatAt({ seats }: TableSummary, index: number): Seat {
  const seat = seats[index];
  if (!seat) throw notFound('no-such-seat', 'this table has no such seat');
  return seat;
}
