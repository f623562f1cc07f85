import { range } from '@turnstone/engine';
import fc from 'fast-check';
import {
  ascending,
  byChance,
  companies,
  entrant,
  entrantOf,
  games,
  given,
  meetingsAt,
  playersAt,
  playOut,
  playRound,
  repeatsIn,
  tablesOf,
  timesOf,
} from '../../test/given';
import { hasEnoughPlayers, isOver, pairNext, plannedRounds } from '..';

const spreadOf = (tournament, ids) => {
  const counts = tournament.entrants.map(({ id }) => timesOf(id, ids));
  return Math.max(...counts) - Math.min(...counts);
};

/** The least cost of any way to put `people` at tables of these sizes, with `mayRest` for the rest. */
function bruteForce(people, sizes, costOf, mayRest) {
  if (sizes.length === 0) return people.every(mayRest) ? 0 : Infinity;
  const choose = (table, from) => {
    if (table.length === sizes[0]) {
      const others = people.filter((id) => !table.includes(id));
      return costOf(table) + bruteForce(others, sizes.slice(1), costOf, mayRest);
    }
    return Math.min(...from.map((id, index) => choose([...table, id], from.slice(index + 1))));
  };
  return choose([], people);
}

describe('a Swiss tournament', () => {
  it.each([
    [13, games.upTo(4), [4, 3, 3, 3], 0],
    [5, games.upTo(4), [3, 2], 0],
    [7, games.upTo(6), [4, 3], 0],
    [5, games.upTo(2), [2, 2], 1],
    [11, games.fours, [4, 4], 3],
    [10, games.fixed, [4, 4], 2],
    [9, { ...games.fours, spare: 'bots' }, [4, 4, 1], 0],
    [7, { ...games.changing, spare: 'bots' }, [4, 3], 0],
  ])('splits %i players (case %#)', (players, game, sizes, byes) => {
    const round = pairNext(given(players, game));
    expect(companies(round).map(({ length }) => length)).toEqual(sizes);
    expect(round.byes).toHaveLength(byes);
  });

  it('sets the upper half against the lower, and then winners against winners', () => {
    const tournament = given(9);
    const first = playRound(tournament);
    expect(first.tables.map(({ seats }) => seats.join())).toEqual(['1,5', '6,2', '3,7', '8,4']);
    expect(first.byes).toEqual([9]);
    const [top, second] = companies(playRound(tournament));
    expect([1, 2, 3, 4, 9]).toEqual(expect.arrayContaining([...top, ...second]));
  });

  it('brings the winners of larger tables together', () => {
    const tournament = given(16, games.fours);
    playRound(tournament);
    expect(companies(playRound(tournament))[0]).toEqual([1, 2, 3, 4]);
  });

  it.each([
    ['twos', games.duel, 9],
    ['up to three', games.upTo(3), 8],
    ['up to four', games.upTo(4), 9],
    ['fours', games.fours, 9],
  ])('has no more repeats at %s than brute force finds', (_, game, max) => {
    const property = fc.property(fc.integer({ min: 4, max }), fc.nat(), (count, seed) => {
      const tournament = given(count, { ...game, rounds: 6 });
      const people = tournament.entrants.map(({ id }) => id);
      const placesAt = byChance(seed);
      while (!isOver(tournament)) {
        const met = range(count + 1).map(() => range(count + 1).fill(0));
        for (const table of tournament.rounds.flatMap(companies)) {
          for (const one of table) for (const other of table) if (one < other) met[one][other]++;
        }
        const costOf = (table) =>
          table.reduce((all, one) => table.reduce((sum, id) => sum + met[one][id], all), 0);
        const byes = tournament.rounds.flatMap((round) => round.byes);
        const round = playRound(tournament, placesAt);
        const mostByes = Math.max(...round.byes.map((id) => timesOf(id, byes)));
        const tables = companies(round);
        const sizes = tables.map(({ length }) => length);
        // With several byes, those with fewer than the most must be among them.
        const mustRest = round.byes.filter((id) => timesOf(id, byes) < mostByes);
        const free = people.filter((id) => !mustRest.includes(id));
        expect(tables.reduce((sum, table) => sum + costOf(table), 0)).toBe(
          bruteForce(free, sizes, costOf, (id) => timesOf(id, byes) <= mostByes),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });

  it.each([
    ['twos', 40, games.duel, 6],
    ['fours', 40, games.fours, 6],
    ['changing pairs', 40, games.changing, 6],
  ])('has no repeat at %s among %i, and shares out the first seat', (_, count, game, rounds) => {
    const tournament = playOut(given(count, { ...game, rounds }), byChance(1));
    const tables = tablesOf(tournament);
    expect(repeatsIn(tables.flatMap((table) => meetingsAt(table)))).toBe(0);
    const firsts = tables.map(({ seats }) => seats[0]);
    expect(spreadOf(tournament, firsts)).toBeLessThanOrEqual(2);
  });

  it('passes the small tables and the bots round', () => {
    const small = playOut(given(15, { ...games.upTo(4), rounds: 5 }));
    const atThree = tablesOf(small).filter(({ seats }) => seats.length === 3);
    expect(spreadOf(small, atThree.flatMap(playersAt))).toBeLessThanOrEqual(2);

    const filled = playOut(given(10, { ...games.fours, spare: 'bots', rounds: 5 }));
    const withBots = tablesOf(filled).filter(({ seats }) => seats.includes(null));
    expect(ascending(withBots.flatMap(playersAt))).toEqual(range(11).slice(1));
  });

  it.each([games.duel, games.fours, games.changing])('keeps apart those at odds (%#)', (game) => {
    const tournament = given(8, { ...game, rounds: 8 });
    entrantOf(tournament, 1).avoids = [2, 5];
    const tables = playOut(tournament).rounds.flatMap(companies);
    const company = tables.filter((table) => table.includes(1)).flat();
    expect(company.filter((id) => id === 2 || id === 5)).toEqual([]);
  });

  it('gives new partners for as long as there are any, in level sides', () => {
    const four = playOut(given(4, { ...games.changing, rounds: 3 }));
    expect(meetingsAt(tablesOf(four)[0], true).sort()).toEqual(['1-4', '2-3']);
    const twelve = playOut(given(12, { ...games.changing, rounds: 7 }), byChance(2));
    for (const tournament of [four, twelve]) {
      expect(repeatsIn(tablesOf(tournament).flatMap((table) => meetingsAt(table, true)))).toBe(0);
    }
  });

  it('lets a late arrival play at once', () => {
    const tournament = given(6);
    playRound(tournament);
    tournament.entrants.push(entrant(7));
    expect(playRound(tournament).byes).toEqual([6]);
  });

  it.each([
    [2, games.duel, 1],
    [40, games.duel, 6],
    [4, games.fours, 1],
    [40, games.fours, 4],
    [16, games.fixed, 3],
  ])('plans enough rounds for %i players (case %#)', (count, game, rounds) => {
    expect(plannedRounds(given(count, game))).toBe(rounds);
  });

  it('is not over because people have left', () => {
    const tournament = given(4);
    playRound(tournament);
    for (const one of tournament.entrants.slice(1)) one.active = false;
    expect([isOver(tournament), hasEnoughPlayers(tournament)]).toEqual([false, false]);
  });
});
