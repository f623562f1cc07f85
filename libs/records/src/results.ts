import type { Overdue, Result } from '@turnstone/contracts';
import { at, sideOf, type Outcome, type Sides } from '@turnstone/engine';

/** Who plays at a table, and with whom. */
export interface Lineup {
  seats: readonly { kind: string }[];
  sides: Sides;
}

/** The result of a game that its rules ended. `resignations` are seats, in the order that they left. */
export function resultOf(outcome: Outcome, lineup: Lineup, resignations: number[]): Result {
  if (outcome.kind !== 'ranked') return outcome;
  const byPlay = outcome.standings.map(({ rank }) => rank);
  const ranked = ranks(byPlay, lineup, resignations);
  const standings = outcome.standings.map(({ score }, seat) => ({ rank: at(ranked, seat), score }));
  return { kind: 'ranked', by: 'rules', standings };
}

/** The result if resignations leave no contest: one side of several, or none. */
export function resignedResult(lineup: Lineup, resignations: number[]): Result | undefined {
  const left = lineup.sides.filter((side) => !hasConceded(side, lineup, resignations)).length;
  if (left === 0) return { kind: 'everybody-lost' };
  const isWalkover = left === 1 && lineup.sides.length > 1;
  return isWalkover ? forfeit(lineup, resignations, 'resignation') : undefined;
}

/** The result of a game that a seat held up, which loses it for its side. */
export function claimedResult(
  lineup: Lineup,
  resignations: number[],
  { seat, why }: { seat: number; why: Overdue },
): Result {
  return forfeit(lineup, [...resignations, ...sideOf(lineup.sides, seat)], why);
}

function forfeit(lineup: Lineup, losers: number[], by: 'resignation' | Overdue): Result {
  const level = lineup.seats.map(() => 1);
  const standings = ranks(level, lineup, losers).map((rank) => ({ rank, score: null }));
  return { kind: 'ranked', by, standings };
}

/** A side has conceded once all its people have resigned. Its bots go along with them. */
function hasConceded(side: number[], { seats }: Lineup, resignations: number[]): boolean {
  const people = side.filter((seat) => at(seats, seat).kind !== 'bot');
  return people.length > 0 && people.every((seat) => resignations.includes(seat));
}

/**
 * Whoever resigned ranks below everybody who stayed, and lower the earlier they left. A side that
 * conceded left together. Partners who share a place take up one rank between them.
 */
function ranks(byPlay: number[], lineup: Lineup, resignations: number[]): number[] {
  const places = byPlay.map((rank, seat) => {
    const side = sideOf(lineup.sides, seat);
    const leavers = hasConceded(side, lineup, resignations) ? side : [seat];
    const turn = resignations.findLastIndex((other) => leavers.includes(other));
    return turn < 0 ? rank : byPlay.length + resignations.length - turn;
  });
  const taken = lineup.sides.flatMap((side) => [...new Set(side.map((seat) => at(places, seat)))]);
  return places.map((place) => 1 + taken.filter((other) => other < place).length);
}
