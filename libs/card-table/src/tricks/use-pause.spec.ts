import { isBetweenDeals } from './use-pause';

const ending = [{ type: 'took', seat: 0 }, { type: 'scored' }, { type: 'dealt' }];

it.each([
  ['as a deal ends', 'bidding', ending, true],
  ['while others move', 'bidding', [...ending, { type: 'bid', seat: 1 }], true],
  ['once the viewer has moved', 'bidding', [...ending, { type: 'bid', seat: 0 }], false],
  ['after a jump, which has no events', 'bidding', [], false],
  ['after the last deal', 'over', ending, false],
])('whether the table pauses %s', (_, phase, events, pauses) => {
  expect(isBetweenDeals({ seat: 0, phase }, events)).toBe(pauses);
});
