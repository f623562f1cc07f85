import { at } from '@turnstone/engine';
import type { Competitor, EntrantId, Round, Seating, Tournament } from './tournament';

export function playersAt({ seats }: Seating): EntrantId[] {
  return seats.filter((entrant) => entrant !== null);
}

/** Those who had a table or a bye. */
export function playersIn({ tables, byes }: Round): EntrantId[] {
  return [...tables.flatMap(playersAt), ...byes];
}

/** Gives an entrant's place in the seeding, from 0. */
export function seedsOf({ entrants }: Tournament): (entrant: EntrantId) => number {
  const seeds = new Map(entrants.map(({ id }, seed) => [id, seed]));
  return (entrant) => seeds.get(entrant) ?? entrants.length;
}

/** Partners are seeded as the better of the two. */
export function bySeed(tournament: Tournament, competitors: Competitor[]): Competitor[] {
  const seedOf = seedsOf(tournament);
  const best = (competitor: Competitor) => Math.min(...competitor.map(seedOf));
  return competitors.toSorted((one, other) => best(one) - best(other));
}

/** Gives an entrant's index among `competitors`, if they are of one. */
export function indexAmong(competitors: Competitor[]): Map<EntrantId | null, number> {
  return new Map(competitors.flatMap((members, index) => members.map((id) => [id, index])));
}

/** How often each two of `competitors` have sat at one table, by their indexes. */
export function meetingsOf(
  { rounds }: Tournament,
  competitors: Competitor[],
): Record<'asRivals' | 'asPartners', number[][]> {
  const indexes = indexAmong(competitors);
  const zeros = () => competitors.map(() => competitors.map(() => 0));
  const meetings = { asRivals: zeros(), asPartners: zeros() };
  for (const { seats, sides } of rounds.flatMap(({ tables }) => tables)) {
    const present = sides.flatMap((side) =>
      [...new Set(side.map((seat) => indexes.get(at(seats, seat))))]
        .filter((index) => index !== undefined)
        .map((index) => ({ index, side })),
    );
    for (const one of present) {
      for (const other of present) {
        if (one.index === other.index) continue;
        const row = at(meetings[one.side === other.side ? 'asPartners' : 'asRivals'], one.index);
        row[other.index] = at(row, other.index) + 1;
      }
    }
  }
  return meetings;
}

/** How often each entrant is among those whom `pick` takes from a round. */
export function timesIn(
  { rounds }: Tournament,
  pick: (round: Round) => EntrantId[],
): (entrant: EntrantId) => number {
  const times = new Map<EntrantId, number>();
  for (const entrant of rounds.flatMap(pick)) times.set(entrant, (times.get(entrant) ?? 0) + 1);
  return (entrant) => times.get(entrant) ?? 0;
}
