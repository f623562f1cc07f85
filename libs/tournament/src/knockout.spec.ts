import { allLevel, companies, entrantOf, games, given, playOut, playRound } from '../test/given';
import { bracketAhead, isOver, plannedRounds, standingsOf } from '.';

const knockout = (players, game = {}) => given(players, { ...game, format: 'knockout' });
const drawn = (round) => companies(round).join(' ');
const ranksOf = (tournament) =>
  standingsOf(tournament).map(({ entrant, rank, knockedOut }) => [entrant, rank, knockedOut]);

describe('a knockout', () => {
  it('keeps the best seeds apart, and its tables in order', () => {
    expect(playOut(knockout(8)).rounds.map(drawn)).toEqual(['1,8 4,5 2,7 3,6', '1,4 2,3', '1,2']);
  });

  it('gives the byes to the best seeds, and ranks by how far each got', () => {
    const tournament = playOut(knockout(6));
    expect(tournament.rounds.map(({ byes }) => byes)).toEqual([[1, 2], [], []]);
    expect(ranksOf(tournament)).toEqual([
      [1, 1, null],
      [2, 2, 3],
      [3, 3, 2],
      [4, 3, 2],
      [5, 5, 1],
      [6, 5, 1],
    ]);
  });

  it('says who can reach each table to come, until it is over', () => {
    const tournament = knockout(6);
    playRound(tournament);
    expect(bracketAhead(tournament)).toEqual([
      [
        [1, 4],
        [2, 3],
      ],
      [[1, 2, 3, 4]],
    ]);
    expect(bracketAhead(playOut(tournament))).toEqual([]);
  });

  it('sends two on from tables of four, and ranks the final by its places', () => {
    const tournament = knockout(13, games.upTo(4));
    expect(plannedRounds(tournament)).toBe(3);
    const { rounds } = playOut(tournament);
    expect(rounds[0].byes).toEqual([1, 2]);
    expect(rounds.map(({ tables }) => tables.length)).toEqual([3, 2, 1]);
    expect(standingsOf(tournament).map(({ rank }) => rank)).toEqual([
      1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 12, 12,
    ]);
  });

  it.each([
    ['a draw', allLevel],
    ['a game that nobody won', () => [null, null]],
  ])('settles %s for the better seed', (_, placesAt) => {
    const tournament = playOut(knockout(4), placesAt);
    expect(drawn(tournament.rounds[1])).toBe('1,2');
    expect(ranksOf(tournament)[0]).toEqual([1, 1, null]);
  });

  it('gives a walkover against someone who has left, who can’t come back', () => {
    const tournament = knockout(8);
    playRound(tournament);
    entrantOf(tournament, 1).active = false;
    expect(playRound(tournament).byes).toEqual([4]);
    entrantOf(tournament, 1).active = true;
    expect(drawn(playRound(tournament))).toBe('2,4');
    expect(ranksOf(tournament)[3]).toEqual([1, 4, 2]);
  });

  it('skips a round that would be all walkovers', () => {
    const tournament = knockout(8);
    playRound(tournament);
    for (const id of [1, 2]) entrantOf(tournament, id).active = false;
    expect(drawn(playRound(tournament))).toBe('3,4');
    expect(isOver(tournament)).toBe(true);
  });

  it('keeps its winner when they leave', () => {
    const tournament = playOut(knockout(2));
    entrantOf(tournament, 1).active = false;
    expect(ranksOf(tournament)[0]).toEqual([1, 1, null]);
  });

  it('is not unsettled by the correction of an earlier round', () => {
    const tournament = knockout(4);
    const { tables } = playRound(tournament);
    playRound(tournament);
    tables[0].places.reverse();
    expect(ranksOf(tournament).map(([, rank]) => rank)).toEqual([1, 2, 3, 3]);
  });
});
