import { shortlist } from './shortlist';

it('takes the gravest of each seat in turn, and lists them gravest first', () => {
  const items = [
    [0, 7],
    [1, 1],
    [0, 9],
    [0, 8],
    [1, 2],
  ].map(([seat, cost]) => ({ seat, cost }));
  expect(shortlist(items, 3, ({ cost }) => cost).map(({ cost }) => cost)).toEqual([9, 8, 2]);
});
