import { standingsAt } from './standings';

const sides = [[0], [1], [2]];
const leaders = (table) =>
  standingsAt({ sides, ...table }).flatMap(({ leads }, side) => (leads ? side : []));

it.each([
  ['highest', [3, 9, 5], [1]],
  ['lowest', [3, 9, 5], [0]],
  ['highest', [9, 9, 5], [0, 1]],
  ['highest', [0, 0, 0], []],
])('where the %s of %j is best, seats %j lead', (best, scores, seats) => {
  expect(leaders({ progress: { summary: { best, scores } } })).toEqual(seats);
});

it('goes by rank in the end, since whoever resigned is last with any score', () => {
  const standings = [
    { rank: 2, score: 80 },
    { rank: 1, score: 60 },
  ];

  expect(leaders({ result: { kind: 'ranked', standings } })).toEqual([1]);
});

it('has none for a game that supplies no summary', () => {
  expect(standingsAt({ sides, result: null, progress: { summary: null } })).toEqual([]);
});

it('has one for each side, which leads though a partner resigned', () => {
  const standings = [3, 2, 1, 2].map((rank) => ({ rank, score: rank === 2 ? 90 : 310 }));
  const pairs = [
    [0, 2],
    [1, 3],
  ];

  expect(standingsAt({ sides: pairs, result: { kind: 'ranked', standings } })).toEqual([
    { score: 310, leads: true },
    { score: 90, leads: false },
  ]);
});
