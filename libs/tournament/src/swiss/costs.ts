import { at, sum } from '@turnstone/engine';
import { meetingsOf, playersAt, playersIn, timesIn } from '../history';
import { PARTS, totalsOf } from '../points';
import { fullCapacity } from '../rules';
import type { SeatShares } from '../seats';
import { areAtOdds } from '../teams';
import type { Competitor, EntrantId, Seating, Tournament } from '../tournament';

/** What a pairing is charged for, worst first. Costs are whole numbers, so that sums are exact. */
export const WEIGHTS = {
  /** For each bye or table with bots that they have had more than others. */
  spareAgain: 1e14,
  avoided: 1e12,
  samePartner: 1e10,
  sameRival: 1e8,
  /** For a bye, or a table with bots, in the round that someone arrives for. */
  spareOnArrival: 1e7,
  smallTableAgain: 6000,
  /** Times the square of the gap in points. */
  scoreGap: 4000,
  /** Both are due the first seat, or both are due another. */
  seatClash: 300,
};

/** Competitors are known by their index in `ranked`. */
export interface Costs {
  /** By points, then by seed. */
  ranked: Competitor[];
  scores: number[];
  asRivals: number[][];
  /** Empty unless partners change. */
  asPartners: number[][];
  /** Of a bye, or of a seat at the table with bots. */
  spare: number[];
  smallTable: number[];
}

export function costsOf(tournament: Tournament, bySeed: Competitor[], shares: SeatShares): Costs {
  const { rules } = tournament;
  const totalOf = totalsOf(tournament);
  const scoreOf = (members: Competitor) => sum(members.map(totalOf)) / members.length / PARTS;
  const ranked = bySeed.toSorted((one, other) => scoreOf(other) - scoreOf(one));
  const scores = ranked.map(scoreOf);
  const gapCost = (gap: number) => WEIGHTS.scoreGap * gap * gap;

  const met = meetingsOf(tournament, ranked);
  const atOdds = oddsAmong(tournament, ranked);
  const firsts = ranked.map((members) => shares.firstSeatSurplus(members));
  const clashCost = fullCapacity(rules) === 2 ? clashOfTwo : clashOfMany;
  const matrix = (costOf: (one: number, other: number) => number) =>
    ranked.map((_, one) =>
      ranked.map((__, other) =>
        Math.round(costOf(one, other) + (atOdds(one, other) ? WEIGHTS.avoided : 0)),
      ),
    );
  const timesAs = (role: keyof typeof met, one: number, other: number) =>
    at(at(met[role], one), other);

  const asRivals = matrix((one, other) => {
    // In a co-operative game, meeting a partner again counts as a repeat.
    const asCompany = rules.partners ? 0 : timesAs('asPartners', one, other);
    return (
      WEIGHTS.sameRival * (timesAs('asRivals', one, other) + asCompany) +
      gapCost(at(scores, one) - at(scores, other)) +
      clashCost(at(firsts, one), at(firsts, other))
    );
  });
  // Gaps cost only between rivals, which sets a table's best and worst against its middle two.
  const asPartners =
    rules.partners === 'changing'
      ? matrix((one, other) => WEIGHTS.samePartner * timesAs('asPartners', one, other))
      : [];

  const timesSpare = excessOf(
    ranked,
    timesIn(tournament, ({ tables, byes }) => [
      ...byes,
      ...tables.filter((table) => wasFilledUp(tournament, table)).flatMap(playersAt),
    ]),
  );
  const roundsOf = timesIn(tournament, playersIn);
  const lowest = Math.min(...scores);
  const spare = ranked.map((members, rank) =>
    Math.round(
      WEIGHTS.spareAgain * at(timesSpare, rank) +
        (members.some((entrant) => roundsOf(entrant) === 0) ? WEIGHTS.spareOnArrival : 0) +
        gapCost(at(scores, rank) - lowest) +
        2 * (ranked.length - rank),
    ),
  );
  const smallTable = excessOf(
    ranked,
    timesIn(tournament, ({ tables }) =>
      tables.filter(({ seats }) => seats.length < rules.tableSize).flatMap(playersAt),
    ),
  ).map((times) => WEIGHTS.smallTableAgain * times);

  return { ranked, scores, asRivals, asPartners, spare, smallTable };
}

/** Ranks competitors by a count of their members', from 0 for those with the least. */
function excessOf(competitors: Competitor[], countOf: (entrant: EntrantId) => number): number[] {
  const counts = competitors.map((members) => {
    const each = members.map(countOf);
    return 100 * Math.max(...each) + Math.min(...each);
  });
  const steps = [...new Set(counts)].sort((one, other) => one - other);
  return counts.map((count) => steps.indexOf(count));
}

/** A bot who is someone's fixed partner does not make it a table of those left over. */
function wasFilledUp({ rules }: Tournament, { seats, sides }: Seating): boolean {
  if (rules.partners !== 'fixed') return seats.includes(null);
  return sides.some((side) => side.every((seat) => seats[seat] === null));
}

function oddsAmong(
  { entrants }: Tournament,
  competitors: Competitor[],
): (one: number, other: number) => boolean {
  const people = competitors.map((members) => entrants.filter(({ id }) => members.includes(id)));
  return (one, other) =>
    at(people, one).some((person) => at(people, other).some((rival) => areAtOdds(person, rival)));
}

/**
 * If both are due the same seat, one must fall further out of balance. Being three out costs more
 * than a gap of 2 points.
 */
function clashOfTwo(one: number, other: number): number {
  if (one * other <= 0) return 0;
  const steps = Math.min(2 * Math.abs(one), 2 * Math.abs(other), 4);
  return WEIGHTS.seatClash * steps ** 6;
}

/** Spreads those who are due the first seat over the tables. Like scores weigh more. */
function clashOfMany(one: number, other: number): number {
  return WEIGHTS.seatClash * Math.max(0, 4 * one * other);
}
