import { standingRows } from './standing-rows';

/** Each player as their name, rank, team, and why they are out. */
const rowsOf = (...players) =>
  standingRows({
    entrants: players.map(([playerId, , team, out = null]) => ({ playerId, team, out })),
    standings: players.map(([playerId, rank]) => ({ playerId, rank })),
  }).map(({ playerIds, out }) => [playerIds.join(' '), out]);

describe('the rows of the standings', () => {
  it('hold partners together, but not others who are level', () => {
    expect(rowsOf(['ann', 1, 1], ['bob', 1, 1], ['cy', 3, null], ['di', 3, null])).toEqual([
      ['ann bob', null],
      ['cy', null],
      ['di', null],
    ]);
  });

  it('part partners whose scores differ', () => {
    expect(rowsOf(['ann', 1, 1], ['bob', 2, 1, 'absent'])).toEqual([
      ['ann', null],
      ['bob', 'absent'],
    ]);
  });

  it('call a pair out only once both are', () => {
    expect(
      rowsOf(['ann', 1, 1, 'left'], ['bob', 1, 1], ['cy', 3, 2, 'left'], ['di', 3, 2, 'left']),
    ).toEqual([
      ['ann bob', null],
      ['cy di', 'left'],
    ]);
  });
});
