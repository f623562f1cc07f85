import { at, sum } from '@turnstone/engine';
import type { EntrantId, Match, Places, Round, Seating, Tournament } from './tournament';

/**
 * Points are summed in whole parts, so that three thirds are exactly 1. Half a point can be shared
 * among any number of rivals up to 12.
 */
export const PARTS = 55_440;

export type Result = Match & { places: Places };

export const hasResult = (match: Match): match is Result => match.places !== undefined;
export const isComplete = (round: Round): boolean => round.tables.every(hasResult);

export function rivalsOf({ sides }: Seating, seat: number): number[] {
  return sides.filter((side) => !side.includes(seat)).flat();
}

/** 1 if `seat` is placed above `rival`, a half if level, and else 0. */
export function shareAgainst({ places }: Result, seat: number, rival: number): number {
  const [own, other] = [at(places, seat), at(places, rival) ?? Infinity];
  if (own === null || own > other) return 0;
  return own < other ? 1 : 0.5;
}

export function partsAt(result: Result, seat: number): number {
  const rivals = rivalsOf(result, seat);
  if (rivals.length === 0) return result.places[seat] === 1 ? PARTS : 0;
  const shares = sum(rivals.map((rival) => shareAgainst(result, seat, rival)));
  return (shares * PARTS) / rivals.length;
}

/** By seat: 1 for a win and 0 for last place, at any size of table. */
export function pointsAt(result: Result): number[] {
  return result.seats.map((_, seat) => partsAt(result, seat) / PARTS);
}

/** Each entrant's points so far, in parts. */
export function totalsOf({ rounds }: Tournament): (entrant: EntrantId) => number {
  const totals = new Map<EntrantId, number>();
  const totalOf = (entrant: EntrantId) => totals.get(entrant) ?? 0;
  for (const { tables, byes } of rounds) {
    for (const entrant of byes) totals.set(entrant, totalOf(entrant) + PARTS);
    for (const result of tables.filter(hasResult)) {
      result.seats.forEach((entrant, seat) => {
        if (entrant !== null) totals.set(entrant, totalOf(entrant) + partsAt(result, seat));
      });
    }
  }
  return totalOf;
}
