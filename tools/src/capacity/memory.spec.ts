import { range } from '@turnstone/engine';
import { inPeriods, trendOf } from './memory';

/** Half an hour, with garbage that is collected every 50 s. */
const soak = (kept: (minute: number) => number) =>
  range(180).map((index) => {
    const minute = (index + 1) / 6;
    const heap = kept(minute) + 40 * (index % 5);
    return { minute, heap, resident: kept(minute) + 300, tables: 10, sockets: 20, stolen: 0 };
  });

it.each([
  ['a cache that fills and then stays', (minute: number) => 10 * Math.min(minute, 10), 0],
  ['a leak', (minute: number) => 2 * minute, 2],
])('gives the growth of %s', (_, kept, expected) => {
  const { growth, periods } = trendOf(soak(kept));

  expect(growth.heap).toBeCloseTo(expected, 1);
  expect(growth.resident).toBeCloseTo(expected, 1);
  expect(periods.map(({ minute }) => minute)).toEqual([5, 10, 15, 20, 25, 30]);
});

it.each([1, 5, 6, 7, 59_399])('loses none of %i moves between the periods', (count) => {
  const periods = inPeriods(range(count));

  expect(periods).toHaveLength(Math.min(count, 6));
  expect(periods.flat()).toEqual(range(count));
});
