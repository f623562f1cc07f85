import { eachForItself } from '@turnstone/engine';
import { byChance, games, given, playOut } from '../test/given';
import { pointsAt, standingsOf, tieBreaksOf } from '.';

const table = (seats, places) => ({ seats, sides: eachForItself(seats.length), places });
const withRounds = (players, ...rounds) => ({ ...given(players), rounds });

describe('the points at a table', () => {
  const [pairs] = games.fixed.layouts;
  it.each([
    [eachForItself(2), [1, 1], [0.5, 0.5]],
    [eachForItself(4), [2, 1, 4, 3], [2 / 3, 1, 0, 1 / 3]],
    [eachForItself(3), [1, 1, 3], [0.75, 0.75, 0]],
    [eachForItself(3), [3, null, null], [1, 0, 0]],
    [eachForItself(2), [null, null], [0, 0]],
    [pairs, [1, 2, 1, 2], [1, 0, 1, 0]],
    [pairs, [1, 2, null, 2], [1, 0.5, 0, 0.5]],
    [[[0, 1]], [1, null], [1, 0]],
  ])('with sides %j and places %j are %j', (sides, places, points) => {
    expect(pointsAt({ seats: places.map(() => null), sides, places })).toEqual(points);
  });
});

describe('the standings', () => {
  it('count byes and finished games, and break ties', () => {
    const tournament = withRounds(
      5,
      { tables: [table([1, 3], [1, 2]), table([2, 4], [1, 1])], byes: [5] },
      { tables: [table([1, 2], [2, 1]), table([5, 3])], byes: [4] },
    );
    expect(tieBreaksOf('swiss')).toEqual(['opponents', 'beaten', 'wins']);
    expect(standingsOf(tournament)).toMatchObject([
      { entrant: 4, rank: 1, points: 1.5, tieBreaks: [3, 0.75, 0] },
      { entrant: 2, rank: 2, points: 1.5, tieBreaks: [2.5, 1.75, 1] },
      { entrant: 1, rank: 3, points: 1, tieBreaks: [1.5, 0, 1] },
      { entrant: 5, rank: 4, points: 1, tieBreaks: [1, 0, 0] },
      { entrant: 3, rank: 5, points: 0, tieBreaks: [1, 0, 0] },
    ]);
  });

  it('add fifths exactly', () => {
    const amongBots = (id, place) =>
      table(
        [id, null, null, null, null, null],
        [place, ...[1, 2, 3, 4, 5, 6].toSpliced(place - 1, 1)],
      );
    const tournament = withRounds(
      2,
      { tables: [amongBots(1, 5), amongBots(2, 3)], byes: [] },
      { tables: [amongBots(1, 4), amongBots(2, 6)], byes: [] },
    );
    const level = { rank: 1, points: 0.6 };
    expect(standingsOf(tournament)).toMatchObject([level, level]);
  });

  it.each(['swiss', 'round-robin', 'knockout'])('of a %s list partners together', (format) => {
    const tournament = playOut(given(10, { ...games.fixed, format }), byChance(3));
    const rows = standingsOf(tournament).map(({ entrant, rank }) => ({
      rank,
      team: tournament.entrants[entrant - 1].team,
    }));
    expect(rows.filter((_, row) => row % 2 === 0)).toEqual(rows.filter((_, row) => row % 2 === 1));
  });
});
