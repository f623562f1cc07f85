import { readBank, readDays, readIncrement } from './custom-clock';

it.each([
  ['10', 600],
  [' 2,5 ', 150],
  ['2.5', 150],
  ['2:30', 150],
  [',5', 30],
  ['3,', 180],
  ['１０', 600],
  ['0:10', 10],
  ['0.17', 10],
  ['180', 10_800],
])('reads %j minutes as %i seconds', (text, seconds) => {
  expect(readBank(text)).toBe(seconds);
});

it.each(['', '0', '0:09', '180.01', '-5', '1e2', '0x10', '1,000', '2:60', '1 0', '30 s', 'ten'])(
  'refuses %j minutes',
  (text) => {
    expect(readBank(text)).toBeUndefined();
  },
);

it.each([
  ['', 0, undefined],
  ['0', 0, undefined],
  ['+ 5', 5, 5],
  ['14,0', 14, 14],
  ['15', 15, undefined],
  ['180', 180, undefined],
  ['181', undefined, undefined],
  ['1,5', undefined, undefined],
])('reads %j as an increment of %s, and as %s days', (text, increment, days) => {
  expect([readIncrement(text), readDays(text)]).toEqual([increment, days]);
});
