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

it('gives partners the rank and the score of their side', () => {
  const [won, lost] = [
    { rank: 1, score: 310 },
    { rank: 2, score: -40 },
  ];

  expect(
    rankBy(
      'highest',
      [-40, 310],
      [
        [0, 2],
        [1, 3],
      ],
    ),
  ).toEqual({ kind: 'ranked', standings: [lost, won, lost, won] });
});
