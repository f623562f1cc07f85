import { rankBy } from './outcome';

it.each([
  ['highest', [3, 9, 5], [3, 1, 2]],
  ['lowest', [3, 9, 5], [1, 3, 2]],
  ['highest', [7, 2, 7], [1, 3, 1]],
  ['lowest', [0, 0], [1, 1]],
] as const)('with the %s best, ranks the scores %j as %j', (best, scores, ranks) => {
  expect(rankBy(best, scores)).toEqual({
    kind: 'ranked',
    standings: scores.map((score, seat) => ({ score, rank: ranks[seat] })),
  });
});
