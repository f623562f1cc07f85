import { outcomesOf, partnersOf } from './results';

const ranked = (...ranks) => ({
  kind: 'ranked',
  by: 'rules',
  standings: ranks.map((rank) => ({ rank, score: 0 })),
});
const pairs = [
  [0, 2],
  [1, 3],
];

it.each([
  [ranked(1, 1), [[0], [1]], 'drew drew'],
  [ranked(1, 1, 3), [[0], [1], [2]], 'won won lost'],
  [ranked(2, 1, 2, 1), pairs, 'lost won lost won'],
  [ranked(1, 1, 1, 1), pairs, 'drew drew drew drew'],
  [ranked(3, 1, 1, 1), pairs, 'lost drew drew drew'],
  [ranked(1, 1), [[0, 1]], 'won won'],
  [ranked(1), [[0]], 'won'],
  [{ kind: 'everybody-lost' }, [[0, 1]], 'lost lost'],
  [{ kind: 'aborted' }, pairs, undefined],
])('tells each seat how the game ended (%#)', (result, sides, outcomes) => {
  expect(outcomesOf(result, sides)?.join(' ')).toBe(outcomes);
});

it('finds a seat’s partners', () => {
  expect([partnersOf(pairs, 3), partnersOf([[0], [1]], 0)]).toEqual([[1], []]);
});
