import { ABSENCE_MS, elapsed, isThinking, placesOf, type Result } from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import { progressOf, timed, type NewStep, type StoredTable } from '@turnstone/table';
import type { Places } from '@turnstone/tournament';
import type { Placing } from './stored-event';

// How the last step of a game places its seats in an event.

export function placingAfter(step: NewStep, result: Result): Placing {
  const { seats } = step.table.position.course;
  // A bot's result counts for someone who was cut off, but not for one who ran out of time or never came.
  const forfeits = placesOf(
    seats,
    ({ standIn }, seat) => standIn === 'time' || (!wasClaimed(step, seat) && neverCame(step, seat)),
  );
  const { places, ending } = placesBy(step, result);
  const isOut = (seat: number) =>
    forfeits.includes(seat) || (ending !== 'played' && at(seats, seat).resigned);
  return { places: places.map((place, seat) => (isOut(seat) ? null : place)), ending, forfeits };
}

/** The players who let the whole game go by without a move. */
export function absenteesAfter(step: NewStep): string[] {
  return step.table.seats.flatMap((holder, seat) =>
    'playerId' in holder && neverCame(step, seat) ? holder.playerId : [],
  );
}

function neverCame(step: NewStep, seat: number): boolean {
  const { lastMoves, course } = step.table.position;
  if (lastMoves?.[seat]) return false;
  return (
    at(course.seats, seat).standIn !== null || wasClaimed(step, seat) || wasAwaited(step, seat)
  );
}

function wasClaimed({ change: { deed } }: NewStep, seat: number): boolean {
  return deed.type === 'claim-win' && deed.seat === seat;
}

/** Whether the game was stopped after it had waited a while for this seat. */
function wasAwaited({ before, table, change }: NewStep, seat: number): boolean {
  if (change.deed.type !== 'stop' || !before.position) return false;
  const clocks = timed(before);
  const waited =
    (before.position.spent?.[seat] ?? 0) + elapsed(clocks, seat, table.position.course.since);
  return isThinking(clocks, seat) && waited >= ABSENCE_MS;
}

function placesBy({ before }: NewStep, result: Result): Omit<Placing, 'forfeits'> {
  const nobody = before.seats.map(() => null);
  // With no rivals there is nobody to be level with: only a win counts.
  const hasRivals = before.sides.length > 1;
  switch (result.kind) {
    case 'ranked':
      return { ending: 'played', places: result.standings.map(({ rank }) => rank) };
    case 'everybody-lost':
      return { ending: 'played', places: nobody };
    case 'agreed':
      return { ending: 'agreed', places: hasRivals ? before.seats.map(() => 1) : nobody };
    case 'stopped':
    case 'aborted':
      return { ending: 'stopped', places: hasRivals ? placesByScore(before) : nobody };
    case 'abandoned':
      return { ending: 'abandoned', places: nobody };
  }
}

/** All are level in a game that keeps no score. */
function placesByScore(table: StoredTable): Places {
  const { scores = [], best } = progressOf(table)?.summary ?? {};
  const merit = (seat: number) => (scores[seat] ?? 0) * (best === 'lowest' ? -1 : 1);
  return table.seats.map(
    (_, seat) => 1 + table.sides.filter((side) => merit(at(side, 0)) > merit(seat)).length,
  );
}
