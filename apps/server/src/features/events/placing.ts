import { placesOf, type Result } from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import { progressOf, type NewStep, type StoredTable } from '@turnstone/table';
import type { Places } from '@turnstone/tournament';
import type { Placing } from './stored-event';

// How the last step of a game places its seats in an event.

export function placingAfter(step: NewStep, result: Result): Placing {
  const { seats } = step.table.position.course;
  // A bot's result counts for someone who was cut off, but not for one who ran out of time or never came.
  const forfeits = placesOf(
    seats,
    ({ standIn }, seat) => standIn === 'time' || (standIn !== null && !hasMoved(step, seat)),
  );
  const { places, ending } = placesBy(step, result);
  const isOut = (seat: number) =>
    forfeits.includes(seat) || (ending !== 'played' && at(seats, seat).resigned);
  return { places: places.map((place, seat) => (isOut(seat) ? null : place)), ending, forfeits };
}

/** The players who let the whole game go by without a move. */
export function absenteesAfter(step: NewStep): string[] {
  const { table, change } = step;
  return table.seats.flatMap((holder, seat) => {
    const wasClaimed = change.deed.type === 'claim-win' && change.deed.seat === seat;
    const wasMissed = wasClaimed || at(table.position.course.seats, seat).standIn !== null;
    return 'playerId' in holder && wasMissed && !hasMoved(step, seat) ? holder.playerId : [];
  });
}

function hasMoved({ table }: NewStep, seat: number): boolean {
  return Boolean(table.position.lastMoves?.[seat]);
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
