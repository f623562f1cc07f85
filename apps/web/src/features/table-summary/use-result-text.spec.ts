import { resultOf } from '../../../../../libs/ui/test/render';
import en from '../../messages/en.json' with { type: 'json' };
import { isPlayedOut, useResultText } from './use-result-text';

const ranked = (ranks, by = 'rules') => ({
  kind: 'ranked',
  by,
  standings: ranks.map((rank) => ({ rank })),
});
const lost = { kind: 'everybody-lost' };
const pairs = [
  [0, 2],
  [1, 3],
];

it.each([
  ['Bob wins', [[0], [1]], ranked([2, 1]), 1],
  ['Ann and Bob share the win', [[0], [1], [2]], ranked([1, 1, 3])],
  ['Ann and Cy win', pairs, ranked([1, 2, 1, 2]), 0],
  ['Bob and Di win on time', pairs, ranked([2, 1, 2, 1], 'time')],
  ['Cy wins', pairs, ranked([3, 2, 1, 2])],
  ['It’s a draw', pairs, ranked([1, 1, 1, 1])],
  ['Ann and Bob win', [[0, 1]], ranked([1, 1]), 'spectator'],
  ['You win together', [[0, 1]], ranked([1, 1]), 0],
  ['You lose together', [[0, 1]], lost, 1],
  ['You lose', [[0, 1]], ranked([2, 1]), 0],
  ['Everybody loses', [[0, 1]], lost],
  ['You win', [[0]], ranked([1]), 0],
  ['Ann loses', [[0]], lost],
  ['Game aborted', [[0]], { kind: 'aborted' }, 0],
])('says “%s”', (text, ...[sides, result, own]) => {
  const names = ['Ann', 'Bob', 'Cy', 'Di'].slice(0, sides.flat().length);

  expect(resultOf(() => useResultText(sides, names, own), 'en', en)(result)).toBe(text);
});

it('has no scores for a lone side that resigned', () => {
  expect(isPlayedOut(lost, { notice: { type: 'resign' } })).toBe(false);
  expect(isPlayedOut(lost, { events: [] })).toBe(true);
});
