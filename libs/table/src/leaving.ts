import {
  conflict,
  partnersOf,
  placesOf,
  playedByBot,
  seatsOf,
  type Overdue,
} from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import { claimedResult, resignedResult } from '@turnstone/records';
import { charged, ended, withoutUndo, withSeat, withSeats } from './course';
import { hasStakes, timed, type Change, type Position, type StartedTable } from './table';

/** Someone who takes their seat back with an empty clock gets this long to move. */
const SECOND_CHANCE_MS = 30_000;

export interface Laggard {
  seat: number;
  why: Overdue;
}

/** A bot plays the seat on, unless its side has conceded and that leaves no contest. */
export function resign(table: StartedTable, seat: number, now: number): Change {
  const resignations = [...table.position.resignations, seat];
  const left = withSeat(withoutUndo(charged(table, now)), seat, { resigned: true, standIn: null });
  const position = { ...left, resignations };
  const result = resignedResult(table, resignations);
  return { deed: { type: 'resign', seat }, position: result ? ended(position, result) : position };
}

export function mayAbort({ event, seq, position }: StartedTable): boolean {
  // A table with nothing dealt has no other way out.
  if (event && seq > 0) return false;
  return position.course.seats.some(({ moved }) => !moved);
}

export function abort(table: StartedTable, seat: number, now: number): Change {
  if (!mayAbort(table)) {
    if (table.event) throw conflict('event-game', 'a game of an event can’t be aborted');
    throw conflict('too-late-to-abort', 'everyone has moved: resign, or offer to end the game');
  }
  return {
    deed: { type: 'abort', seat },
    position: ended(charged(table, now), { kind: 'aborted' }),
  };
}

/**
 * The seats that have yet to offer before the game ends by agreement. Bots go along, unless that would
 * give away the rated game, or the event's game, of someone whom they stand in for.
 */
export function mustAgree(table: StartedTable): number[] {
  const clocks = timed(table);
  return placesOf(
    clocks.course.seats,
    ({ wantsToEnd, standIn }, seat) =>
      !wantsToEnd && (!playedByBot(clocks, seat) || (hasStakes(table) && standIn !== null)),
  );
}

/** With `onlyToAgree`, it is refused if the offer that it answers has been withdrawn. */
export function offerEnd(
  table: StartedTable,
  seat: number,
  { playerId, onlyToAgree }: { playerId: string; onlyToAgree: boolean },
  now: number,
): Change {
  if (table.event && table.seats.some(({ kind }) => kind === 'bot')) {
    throw conflict('event-game', 'at an event, a bot agrees to no draw');
  }
  const own = seatsOf(table, playerId);
  const { seats } = table.position.course;
  const agrees = seats.some(({ wantsToEnd }, other) => wantsToEnd && !own.includes(other));
  if (onlyToAgree && !agrees) throw noOffer();
  const isLast = mustAgree(table).every((other) => own.includes(other));
  if (!isLast && at(seats, seat).wantsToEnd) {
    throw conflict('already-offered', 'you have already offered to end the game');
  }

  const offered = (position: Position) =>
    withSeats(position, (_, other) => own.includes(other) && { wantsToEnd: true });
  return {
    deed: { type: 'offer-end', seat, ...(agrees && { agrees }) },
    position: isLast
      ? ended(offered(charged(table, now)), { kind: 'agreed' })
      : offered(table.position),
  };
}

const noOffer = () => conflict('no-offer', 'nobody has offered to end the game');

export function declineEnd({ position }: StartedTable, seat: number): Change {
  if (!position.course.seats.some(({ wantsToEnd }) => wantsToEnd)) throw noOffer();
  return {
    deed: { type: 'decline-end', seat },
    position: withoutOffers(position),
  };
}

/** A person who moves is back, so needs no stand-in, and turns down any offer that they left open. */
export function playingOn(position: Position, seat: number): Position {
  const back = withSeat(position, seat, { standIn: null });
  return at(back.course.seats, seat).wantsToEnd ? back : withoutOffers(back);
}

function withoutOffers(position: Position): Position {
  return withSeats(position, () => ({ wantsToEnd: false }));
}

export function standIn(table: StartedTable, { seat, why }: Laggard, now: number): Change {
  return {
    deed: { type: 'stand-in', seat },
    position: withSeat(withoutUndo(charged(table, now)), seat, { standIn: why }),
  };
}

export function takeBack(table: StartedTable, seat: number, now: number): Change {
  const { standIn: why, timeLeft } = at(table.position.course.seats, seat);
  if (!why) throw conflict('no-stand-in', 'no bot is standing in for you');
  const position = withSeat(withoutUndo(charged(table, now)), seat, { standIn: null });
  const deed = { type: 'take-back', seat } as const;
  if (timeLeft === null || timeLeft >= SECOND_CHANCE_MS) return { deed, position };

  // Only once for each decision, or they could hold the game up for ever.
  const { reprieved = [] } = position;
  if (reprieved.includes(seat)) {
    throw conflict('no-more-time', 'you have had more time for this decision already');
  }
  const withTime = withSeat(position, seat, { timeLeft: SECOND_CHANCE_MS });
  return { deed, position: { ...withTime, reprieved: [...reprieved, seat] } };
}

/** `claimant` is left out where a bot claims. */
export function claimWin(
  table: StartedTable,
  laggard: Laggard,
  now: number,
  claimant?: number,
): Change {
  if (table.sides.length !== 2) {
    throw conflict(
      'not-two-players',
      'only one of two sides can claim a win: have a bot stand in instead',
    );
  }
  if (partnersOf(table.sides, laggard.seat).some((partner) => partner === claimant)) {
    throw conflict('no-rival-side', 'it is your partner who is late: have a bot stand in instead');
  }
  const position = charged(table, now);
  return {
    deed: { type: 'claim-win', seat: laggard.seat },
    position: ended(position, claimedResult(table, position.resignations, laggard)),
  };
}

export function abandon({ position }: StartedTable): Change {
  return { deed: { type: 'abandon' }, position: ended(position, { kind: 'abandoned' }) };
}

/** An event ends a game that overruns. It has no result of its own, and is not rated. */
export function stop(table: StartedTable, now: number): Change {
  return { deed: { type: 'stop' }, position: ended(charged(table, now), { kind: 'stopped' }) };
}
