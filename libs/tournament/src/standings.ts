import type { EventFormat, TieBreak } from '@turnstone/contracts';
import { at, sum } from '@turnstone/engine';
import { exitsOf } from './knockout';
import { hasResult, PARTS, partsAt, rivalsOf, shareAgainst, totalsOf } from './points';
import { inTeams } from './teams';
import type { EntrantId, Standing, Tournament } from './tournament';

const tieBreaks: Record<EventFormat, TieBreak[]> = {
  swiss: ['opponents', 'beaten', 'wins'],
  // All have the same opponents, so their strength breaks no tie.
  'round-robin': ['beaten', 'wins'],
  knockout: [],
};

/** Tie-breaks are means of points, so they are summed in parts of parts. */
const FINE_PARTS = PARTS * PARTS;

/** In the order in which they are tried. */
export function tieBreaksOf(format: EventFormat): TieBreak[] {
  return [...tieBreaks[format]];
}

/** Of all entrants, best first. A table that still runs counts for nothing yet. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { format } = tournament.rules;
  const totalOf = totalsOf(tournament);
  const talliesOf = tieBreakTallies(tournament, totalOf);
  const exitOf = format === 'knockout' ? exitsOf(tournament) : undefined;

  // Those who are level stay in this order: by seed, with partners together.
  const rows = inTeams(tournament.entrants)
    .flat()
    .map(({ id }) => {
      const tallies = tieBreaks[format].map((name) => talliesOf(id)[name]);
      const exit = exitOf?.(id);
      const reach = [exit?.round ?? Infinity, -(exit?.behind ?? 0)];
      return { id, tallies, exit, merits: exitOf ? reach : [totalOf(id), ...tallies] };
    })
    .sort((one, other) => compare(one.merits, other.merits));

  return rows.map(({ id, tallies, exit, merits }) => ({
    entrant: id,
    rank: rows.findIndex((row) => compare(row.merits, merits) === 0) + 1,
    points: totalOf(id) / PARTS,
    tieBreaks: tallies.map((tally) => tally / FINE_PARTS),
    knockedOut: exit?.round ?? null,
  }));
}

/** The first merit that differs decides, and more is better. */
function compare(one: number[], other: number[]): number {
  const index = one.findIndex((merit, place) => merit !== other[place]);
  return index < 0 ? 0 : Math.sign(at(other, index) - at(one, index));
}

function tieBreakTallies(
  { rounds }: Tournament,
  totalOf: (entrant: EntrantId) => number,
): (entrant: EntrantId) => Record<TieBreak, number> {
  const tallies = new Map<EntrantId, Record<TieBreak, number>>();
  const talliesOf = (entrant: EntrantId) => {
    const own = tallies.get(entrant) ?? { opponents: 0, beaten: 0, wins: 0 };
    tallies.set(entrant, own);
    return own;
  };
  // A round with no opponent counts as one against a player with their own points.
  const addUnopposed = (entrant: EntrantId) => {
    talliesOf(entrant).opponents += totalOf(entrant) * PARTS;
  };

  for (const { tables, byes } of rounds) {
    byes.forEach(addUnopposed);
    for (const result of tables.filter(hasResult)) {
      result.seats.forEach((entrant, seat) => {
        if (entrant === null) return;
        const own = talliesOf(entrant);
        if (partsAt(result, seat) === PARTS) own.wins += FINE_PARTS;
        const rivals = rivalsOf(result, seat).flatMap((rival) => {
          const id = at(result.seats, rival);
          return id === null
            ? []
            : { total: totalOf(id), share: shareAgainst(result, seat, rival) };
        });
        if (rivals.length === 0) {
          addUnopposed(entrant);
          return;
        }
        const each = PARTS / rivals.length;
        own.opponents += each * sum(rivals.map(({ total }) => total));
        own.beaten += each * sum(rivals.map(({ total, share }) => total * share));
      });
    }
  }
  return talliesOf;
}
