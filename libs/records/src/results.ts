import type { Overdue, Result } from '@turnstone/contracts';
import { at, range, type Outcome } from '@turnstone/engine';

/** Whoever resigned ranks below everybody who stayed, and lower the earlier they left. */
function ranks(byPlay: number[], resignations: number[]): number[] {
  const places = range(byPlay.length).map((seat) =>
    resignations.includes(seat) ? 2 * byPlay.length - resignations.indexOf(seat) : at(byPlay, seat),
  );
  return places.map((place) => 1 + places.filter((other) => other < place).length);
}

/** The result of a game that its rules ended. */
export function resultOf(outcome: Outcome, resignations: number[]): Result {
  if (outcome.kind !== 'ranked') return outcome;
  const ranked = ranks(
    outcome.standings.map(({ rank }) => rank),
    resignations,
  );
  const standings = outcome.standings.map(({ score }, seat) => ({ rank: at(ranked, seat), score }));
  return { kind: 'ranked', by: 'rules', standings };
}

/** The result of a game that `losers` gave up or held up. */
export function forfeit(seats: number, losers: number[], by: 'resignation' | Overdue): Result {
  const ranked = ranks(range(seats).fill(1), losers);
  return { kind: 'ranked', by, standings: ranked.map((rank) => ({ rank, score: null })) };
}
