import { spades } from '@turnstone/spades';
import kit from '..';
import {
  boardOf,
  testTrickBoard,
  valuesOf,
  viewWhere,
} from '../../../../card-table/test/trick-board';

const stops = ['trick-lost', 'other-suit-led', 'not-playing', 'card-beaten'];
testTrickBoard(kit, spades, { target: 300 }, stops);

const bidding = { ...viewWhere(spades, 0, () => true), toAct: [0], bids: [null, null, 11, 1] };

it('offers the bids that the partner’s leaves, and foresees only those', async () => {
  const offered = valuesOf(await boardOf(kit, bidding), 'data-spot', 'data-legal');
  expect(offered).toEqual(['bid-0', 'bid-1', 'bid-2']);
  expect(kit.foresee(bidding, { type: 'bid', tricks: 2 }).bids).toEqual([2, null, 11, 1]);
  expect(kit.foresee(bidding, { type: 'bid', tricks: 3 })).toBe(bidding);
});

it('marks a better bid in a review', async () => {
  const html = await boardOf(kit, bidding, {
    canAct: false,
    suggested: { type: 'bid', tricks: 0 },
  });
  expect(valuesOf(html, 'data-spot', 'data-suggested')).toEqual(['bid-0']);
  expect(html).not.toContain('data-legal');
});

it('leaves a nil bidder’s tricks out of the contract', async () => {
  const playing = viewWhere(spades, 0, ({ phase }) => phase === 'playing');
  const standing = { bids: [0, 3, 4, 2], tricksWon: [1, 0, 2, 1], totals: [52, -40], bags: [2, 0] };
  expect(valuesOf(await boardOf(kit, { ...playing, ...standing }), 'aria-label')).toEqual(
    expect.arrayContaining([
      'Ada and Cy: 52 points, 2 of 4 tricks, 2 bags',
      '1 trick taken, nil bid',
      'Cy, partner of Ada',
    ]),
  );
});
