import { entrant, entrantOf, games, given, meetingsAt, playRound } from '../test/given';

const partnersIn = ({ tables }) => tables.flatMap((table) => meetingsAt(table, true)).sort();
const pairs = (players) => given(players, { ...games.fixed, rounds: 9 });

describe('fixed pairs', () => {
  it('follow mutual wishes, then one-sided ones, then the seeds', () => {
    const tournament = pairs(8);
    for (const [id, wish] of [
      [1, 2],
      [2, 3],
      [3, 2],
      [4, 5],
    ]) {
      entrantOf(tournament, id).wish = wish;
    }
    expect(partnersIn(playRound(tournament))).toEqual(['1-8', '2-3', '4-5', '6-7']);
  });

  it('are not made of those at odds, whatever one of them wishes', () => {
    const tournament = pairs(4);
    entrantOf(tournament, 2).wish = 3;
    entrantOf(tournament, 3).avoids = [2];
    expect(partnersIn(playRound(tournament))).toEqual(['1-3', '2-4']);
  });

  it('have a bot for a partner who is away, until they or someone else comes', () => {
    const tournament = pairs(4);
    const leaver = entrantOf(tournament, 4);
    playRound(tournament);
    leaver.active = false;
    expect(partnersIn(playRound(tournament))).toEqual(['2-3']);
    leaver.active = true;
    expect(partnersIn(playRound(tournament))).toEqual(['1-4', '2-3']);
    leaver.active = false;
    tournament.entrants.push(entrant(5));
    expect(partnersIn(playRound(tournament))).toEqual(['1-5', '2-3']);
    expect(leaver.team).not.toBe(entrantOf(tournament, 1).team);
  });
});
