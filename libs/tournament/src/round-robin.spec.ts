import { range } from '@turnstone/engine';
import {
  ascending,
  entrant,
  entrantOf,
  given,
  playOut,
  playRound,
  tablesOf,
  timesOf,
} from '../test/given';
import { plannedRounds } from '.';

const byesIn = ({ rounds }) => ascending(rounds.flatMap(({ byes }) => byes));

function afterOneRound(players) {
  const tournament = given(players, { format: 'round-robin' });
  playRound(tournament);
  return tournament;
}

describe('a round robin', () => {
  it.each(range(14).slice(2))('of %i takes the fewest rounds, and is even-handed', (count) => {
    const tournament = given(count, { format: 'round-robin' });
    const ids = tournament.entrants.map(({ id }) => id);
    const rounds = count % 2 === 0 ? count - 1 : count;
    expect(plannedRounds(tournament)).toBe(rounds);
    expect(playOut(tournament).rounds).toHaveLength(rounds);
    expect(byesIn(tournament)).toEqual(count % 2 === 0 ? [] : ids);
    const firsts = tablesOf(tournament).map(({ seats }) => seats[0]);
    for (const id of ids) expect(Math.abs(2 * timesOf(id, firsts) - (count - 1))).toBeLessThan(2);
  });

  it('gives no bye and takes no longer because someone leaves', () => {
    const tournament = afterOneRound(8);
    entrantOf(tournament, 3).active = false;
    expect(playOut(tournament).rounds).toHaveLength(7);
    expect(byesIn(tournament)).toEqual([]);
  });

  it.each([6, 12])('lets a late arrival to %i play in every round that is left', (count) => {
    const tournament = afterOneRound(count);
    tournament.entrants.push(entrant(count + 1));
    expect(playOut(tournament).rounds).toHaveLength(count + 1);
    expect(byesIn(tournament)).toEqual([]);
  });

  it.each([3, 5, 9])('gives a late arrival to %i a bye like everybody else', (count) => {
    const tournament = afterOneRound(count);
    tournament.entrants.push(entrant(count + 1));
    expect(playOut(tournament).rounds).toHaveLength(count + 2);
    expect(byesIn(tournament)).toEqual(range(count + 2).slice(1));
  });
});
