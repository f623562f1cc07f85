import { sideOf } from '@turnstone/engine';
import type { Outcome } from './ratings';
import type { Result, Sides } from './tables';

/** How a game ended for each seat. Nothing if it has no result. */
export function outcomesOf(result: Result, sides: Sides): Outcome[] | undefined {
  if (result.kind === 'everybody-lost') return sides.flat().map(() => 'lost');
  if (result.kind !== 'ranked') return undefined;
  const isFirst = (seat: number) => result.standings[seat]?.rank === 1;
  // A side that plays alone has nobody to draw with.
  const isDraw = sides.length > 1 && sides.every((side) => side.some(isFirst));
  return result.standings.map((_, seat) => (!isFirst(seat) ? 'lost' : isDraw ? 'drew' : 'won'));
}

/** The others of a seat's side. */
export function partnersOf(sides: Sides, seat: number): number[] {
  return sideOf(sides, seat).filter((other) => other !== seat);
}
