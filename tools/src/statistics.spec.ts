import { range } from '@turnstone/engine';
import { median, percentile, slope } from './statistics';

it.each([
  [0, 1],
  [0.5, 100],
  [0.99, 198],
  [1, 200],
])('takes percentile %d of 1 to 200 to be %d', (share, expected) => {
  const values = range(200).map((index) => 200 - index);
  expect(percentile(values, share)).toBe(expected);
});

it('finds the slope of a line', () => {
  expect(slope(range(5).map((x) => [x, 7 - 2 * x]))).toBeCloseTo(-2);
});

it.each([
  [[3, 1, 20], 3],
  [[10, 1, 2, 4], 3],
])('takes the median of %j to be %d', (values, expected) => {
  expect(median(values)).toBe(expected);
});
