import { range } from '@turnstone/engine';
import { bid, given, newGame, play, wholeSuits } from '../test/given';

const after = (...bids) =>
  bids.reduce(
    (game, tricks) => game.after(bid(tricks)),
    given(wholeSuits('SHCD'), { phase: 'bidding', bids: [null, null, null, null] }),
  );

it('draws the first dealer, deals 13 cards each, and starts after the dealer', () => {
  const views = range(20).map((seed) => newGame(seed).view());
  expect(new Set(views.map(({ dealer }) => dealer)).size).toBe(4);
  for (const view of views) {
    expect(view).toMatchObject({
      hand: [],
      handSizes: [13, 13, 13, 13],
      toAct: [(view.dealer + 1) % 4],
    });
  }
});

it.each([
  [[], 13],
  [[13], 13],
  [[0, 13], 13],
  [[5, 9], 8],
  [[13, 1], 0],
  [[5, 9, 1], 4],
])('after the bids %j, allows from nil to %i', (bids, most) => {
  expect(after(...bids).actions()).toEqual(range(most + 1).map(bid));
});

it('has each bid once and openly, and then the first bidder lead', () => {
  const game = after(4, 0, 3, 2);
  expect(game.heardBy('spectator')).toEqual([{ type: 'bid', seat: 3, tricks: 2 }]);
  expect(game.view()).toMatchObject({ phase: 'playing', bids: [4, 0, 3, 2], toAct: [0] });
  expect(game.refusal(bid(1)).code).toBe('not-bidding');
});

it.each([
  [bid(9), { code: 'bid-too-high', params: { most: 8 } }],
  ...[14, -1, 1.5, '3', null].map((tricks) => [bid(tricks), { code: 'no-such-bid' }]),
  [play('2C'), { code: 'must-bid' }],
  [{ type: 'pass' }, { code: 'unknown-action' }],
])('refuses %j from the partner of a bid of 5', (proposal, refusal) => {
  expect(after(5, 1).refusal(proposal)).toMatchObject(refusal);
});
