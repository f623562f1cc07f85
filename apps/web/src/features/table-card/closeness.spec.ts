import { isClose, suspenseOf } from './closeness';

const table = (scores, round, best = 'highest') => ({
  sides: scores.map((_, seat) => [seat]),
  progress: { summary: { scores, best, stage: round ? { round, of: 10 } : null } },
});

it.each([
  [[50, 46, 3], 5, 'highest', true],
  [[50, 46, 3], 5, 'lowest', false],
  [[3, 2], 5, 'highest', true],
  [[-200, -190], 5, 'highest', true],
  [[20, 20], 5, 'highest', true],
  [[1, 0], 1, 'highest', false],
  [[0, 0], 3, 'highest', false],
  [[26, 26], null, 'lowest', false],
  [[26], 5, 'highest', false],
])('is %j in round %p close, if the %s wins? %s', (scores, round, best, close) => {
  expect(isClose(table(scores, round, best))).toBe(close);
});

it('finds most suspense in a close finish, and least in a rout', () => {
  const tables = [table([50, 49], 9), table([50, 49], 3), table([0, 0], 1), table([50, 5], 9)];

  expect(tables.toReversed().sort((one, other) => suspenseOf(other) - suspenseOf(one))).toEqual(
    tables,
  );
});
