import { seededRandom } from '@turnstone/engine';
import fc from 'fast-check';
import {
  ascending,
  byChance,
  entrant,
  entrantOf,
  games,
  given,
  meetingsAt,
  playersAt,
  playRound,
  repeatsIn,
  tablesOf,
  timesOf,
} from '../test/given';
import { hasEnoughPlayers, isOver, pairNext, plannedRounds, standingsOf } from '.';

const activeIn = ({ entrants }) => entrants.filter(({ active }) => active).map(({ id }) => id);
const playersIn = ({ tables, byes }) => [...tables.flatMap(playersAt), ...byes];

/** People leave, come back and arrive late. */
function stir(tournament, random, unrest) {
  const { entrants, rules, rounds } = tournament;
  for (const one of entrants) if (random.below(100) < unrest) one.active = !one.active;
  const isOpen = rules.format !== 'knockout' || rounds.length === 0;
  if (isOpen && random.below(40) < unrest) entrants.push(entrant(entrants.length + 1));
}

function checkAnyRound(tournament, round) {
  const { rules } = tournament;
  const players = playersIn(round);
  expect(round.tables.length).toBeGreaterThan(0);
  expect(repeatsIn(players)).toBe(0);
  expect(activeIn(tournament)).toEqual(expect.arrayContaining(players));
  const isSound = ({ seats, sides }) =>
    rules.layouts.includes(sides) &&
    seats.length === sides.flat().length &&
    seats.length <= rules.tableSize &&
    seats.some((id) => id !== null);
  expect(round.tables.filter((table) => !isSound(table))).toEqual([]);
  if (rules.partners !== 'fixed') return;
  const teams = round.tables.flatMap(({ seats, sides }) =>
    sides.map((side) => side.flatMap((seat) => entrantOf(tournament, seats[seat])?.team ?? [])),
  );
  expect(teams.filter((side) => new Set(side).size > 1)).toEqual([]);
  expect(repeatsIn(teams.flatMap((side) => side.slice(0, 1)))).toBe(0);
}

const checks = {
  swiss: {
    round(tournament, round) {
      const { rules, rounds } = tournament;
      expect(ascending(playersIn(round))).toEqual(activeIn(tournament));
      if (rules.spare === 'bots') expect(round.byes).toEqual([]);
      const earlier = rounds.slice(0, -1).flatMap(({ byes }) => byes);
      // Partners take a bye together, so a pair has had one if either of them has.
      const byesOf = (id) => {
        const { team } = entrantOf(tournament, id);
        const members = playersIn(round).filter(
          (other) => other === id || (team !== null && entrantOf(tournament, other).team === team),
        );
        return Math.max(...members.map((member) => timesOf(member, earlier)));
      };
      expect(Math.max(...round.byes.map(byesOf))).toBeLessThanOrEqual(
        Math.min(...round.tables.flatMap(playersAt).map(byesOf)),
      );
    },
    end: ({ rounds, rules }) => expect(rounds).toHaveLength(rules.rounds),
  },
  'round-robin': {
    round() {},
    end(tournament) {
      const meetings = tablesOf(tournament).flatMap((table) => meetingsAt(table));
      expect(repeatsIn(meetings)).toBe(0);
      expect(repeatsIn(tournament.rounds.flatMap(({ byes }) => byes))).toBe(0);
      if (tournament.rules.partners) return;
      const active = activeIn(tournament);
      const met = new Set(meetings);
      const due = active.flatMap((one) => active.filter((id) => one < id).map((id) => [one, id]));
      expect(due.filter((pair) => !met.has(pair.join('-')))).toEqual([]);
    },
  },
  knockout: {
    round(tournament, round) {
      const before = { ...tournament, rounds: tournament.rounds.slice(0, -1) };
      const stillIn = standingsOf(before)
        .filter(({ knockedOut }) => knockedOut === null)
        .map((standing) => standing.entrant);
      const due = activeIn(tournament).filter((id) => stillIn.includes(id));
      expect(ascending(playersIn(round))).toEqual(due);
    },
    end(tournament) {
      const winners = standingsOf(tournament).filter(({ knockedOut }) => knockedOut === null);
      expect(winners.length).toBeLessThanOrEqual(tournament.rules.partners ? 2 : 1);
      expect(winners.filter(({ rank }) => rank > 1)).toEqual([]);
    },
  },
};

describe('a tournament of 2 to 64 players who come and go', () => {
  it.each([
    ['swiss', 'twos', games.duel, 20],
    ['swiss', 'twos with bots', { ...games.duel, spare: 'bots' }, 8],
    ['swiss', 'up to four', games.upTo(4), 10],
    ['swiss', 'up to six', games.upTo(6), 5],
    ['swiss', 'fours', games.fours, 10],
    ['swiss', 'fours with bots', { ...games.fours, spare: 'bots' }, 8],
    ['swiss', 'fixed pairs', games.fixed, 20],
    ['swiss', 'changing pairs', games.changing, 10],
    ['swiss', 'changing pairs with bots', { ...games.changing, spare: 'bots' }, 8],
    ['swiss', 'a game without rivals', games.together, 5],
    ['round-robin', 'twos', games.duel, 8],
    ['round-robin', 'fixed pairs', games.fixed, 10],
    ['knockout', 'twos', games.duel, 30],
    ['knockout', 'up to three', games.upTo(3), 20],
    ['knockout', 'up to five', games.upTo(5), 20],
    ['knockout', 'up to six', games.upTo(6), 20],
    ['knockout', 'fours', games.fours, 20],
    ['knockout', 'fixed pairs', games.fixed, 20],
  ])('keeps its rules and ends, as a %s at %s', (format, _, game, numRuns) => {
    const players = fc.oneof(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 64 }));
    const property = fc.property(
      players,
      fc.nat(),
      fc.constantFrom(0, 5, 30),
      (count, seed, unrest) => {
        const tournament = given(count, { ...game, format, rounds: 5 });
        const [random, placesAt] = [seededRandom(seed), byChance(seed)];
        for (let turn = 0; !isOver(tournament); turn++) {
          expect(turn).toBeLessThan(150);
          if (!hasEnoughPlayers(tournament)) {
            expect(pairNext(tournament)).toBeUndefined();
            for (const one of tournament.entrants) one.active = true;
            tournament.entrants.push(entrant(tournament.entrants.length + 1));
            continue;
          }
          expect(plannedRounds(tournament)).toBeGreaterThan(tournament.rounds.length);
          const round = playRound(tournament, placesAt);
          checkAnyRound(tournament, round);
          checks[format].round(tournament, round);
          if (turn < 6) stir(tournament, random, unrest);
        }
        expect(pairNext(tournament)).toBeUndefined();
        expect(plannedRounds(tournament)).toBe(tournament.rounds.length);
        expect(standingsOf(tournament)).toHaveLength(tournament.entrants.length);
        checks[format].end(tournament);
      },
    );
    const examples = [
      [2, 1, 0],
      [64, 1, 5],
    ];
    fc.assert(property, { seed: 1, numRuns: numRuns + examples.length, examples });
  });
});

describe.each(['swiss', 'round-robin', 'knockout'])('a %s', (format) => {
  it('waits for players, and then for its tables', () => {
    const empty = given(0, { format });
    expect([isOver(empty), hasEnoughPlayers(empty), plannedRounds(empty)]).toEqual([
      false,
      false,
      1,
    ]);
    expect(standingsOf(empty)).toEqual([]);

    const tournament = given(2, { format });
    tournament.rounds.push(pairNext(tournament));
    expect([isOver(tournament), pairNext(tournament)]).toEqual([false, undefined]);
    expect(standingsOf(tournament).map(({ rank }) => rank)).toEqual([1, 1]);
    tournament.rounds[0].tables[0].places = [1, 2];
    expect(isOver(tournament)).toBe(true);
  });

  it('gives the same round for the same history, and leaves that as it was', () => {
    const tournament = given(11, { ...(format === 'swiss' ? games.upTo(4) : games.fixed), format });
    playRound(tournament);
    const stored = JSON.stringify(tournament);
    expect(pairNext(tournament)).toEqual(pairNext(JSON.parse(stored)));
    expect(JSON.stringify(tournament)).toBe(stored);
  });
});
