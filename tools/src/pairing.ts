import { at, eachForItself, range, seededRandom } from '@turnstone/engine';
import { isOver, pairNext, type Rules, type Tournament } from '@turnstone/tournament';
import { describeMachine, figure, table } from './markdown';

// Times the pairing of the largest field that an event may have. libs/tournament/README.md has its figures.

const PLAYERS = 256;
const ROUNDS = 10;

const singles = (tableSize: number) => ({
  tableSize,
  layouts: range(5).map((n) => eachForItself(n + 2)),
});
const pairs = { tableSize: 4, layouts: [range(2).map((side) => [side, side + 2])] };

const cases: Record<string, Pick<Rules, 'tableSize' | 'layouts'> & Partial<Rules>> = {
  'Swiss, twos': singles(2),
  'Swiss, threes': singles(3),
  'Swiss, fours': singles(4),
  'Swiss, sixes': singles(6),
  'Swiss, fixed pairs': { ...pairs, partners: 'fixed' },
  'Swiss, changing partners': { ...pairs, partners: 'changing' },
  'Round robin': { ...singles(2), format: 'round-robin' },
  'Knockout, twos': { ...singles(2), format: 'knockout' },
  'Knockout, fours': { ...singles(4), format: 'knockout' },
};

/** The milliseconds of processor time that each round takes to pair. */
function timeRounds(rules: Rules): number[] {
  const random = seededRandom(1);
  const entrants: Tournament['entrants'] = range(PLAYERS).map((id) => ({
    id,
    active: true,
    team: null,
    wish: null,
    avoids: [],
  }));
  const tournament: Tournament = { rules, entrants, rounds: [] };
  const times = [];
  while (times.length < ROUNDS && !isOver(tournament)) {
    // One misses two rounds, which makes the field odd and takes a round robin off its circle.
    at(entrants, 0).active = times.length !== 2 && times.length !== 3;
    const before = process.cpuUsage();
    const pairing = pairNext(tournament);
    const { user, system } = process.cpuUsage(before);
    if (!pairing) break;
    times.push((user + system) / 1000);

    for (const { entrant, team } of pairing.teams) at(entrants, entrant).team = team;
    const tables = pairing.tables.map(({ seats, sides }) => {
      const places = sides.map(() => 1 + random.below(12));
      const sideOf = (seat: number) => sides.findIndex((side) => side.includes(seat));
      return { seats, sides, places: seats.map((_, seat) => at(places, sideOf(seat))) };
    });
    tournament.rounds.push({ tables, byes: pairing.byes });
  }
  return times;
}

const rows = Object.entries(cases).map(([name, rules]) => {
  const times = timeRounds({
    format: 'swiss',
    partners: null,
    spare: 'byes',
    rounds: ROUNDS,
    ...rules,
  });
  return [name, ...[at(times, 0), at(times, times.length - 1), Math.max(...times)].map(figure)];
});
console.log(table(['Format', 'First round, ms', 'Last, ms', 'Slowest, ms'], rows));
console.log(`\n${describeMachine()}`);
