import { dealEnding } from '../test/given';
import { spades } from '.';

/** The score of seats 0 and 2. */
function scoreOf([bid, partnersBid], [won, partnerWon], carried) {
  const tricks = [won, 0, partnerWon, 13 - won - partnerWon];
  const { sheet, bags } = dealEnding([bid, 1, partnersBid, 1], tricks, {
    bags: [carried, 0],
  }).view();
  return [sheet.at(-1).points[0], bags[0]];
}

it.each([
  ['a contract made exactly, by either partner', [3, 2], [0, 5], 0, [50, 0]],
  ['tricks over as bags', [3, 2], [4, 3], 1, [52, 3]],
  ['a contract that is one short', [3, 2], [3, 1], 4, [-50, 4]],
  ['a nil', [0, 4], [0, 5], 0, [141, 1]],
  ['a nil whose partner fails', [0, 4], [0, 3], 0, [60, 0]],
  ['a broken nil, whose tricks are bags', [0, 4], [2, 4], 0, [-58, 2]],
  ['a broken nil, whose tricks don’t help the partner', [0, 4], [2, 3], 0, [-138, 2]],
  ['two nils', [0, 0], [0, 0], 0, [200, 0]],
  ['one nil of two', [0, 0], [0, 1], 0, [1, 1]],
  ['the ninth bag', [2, 2], [3, 2], 8, [41, 9]],
  ['the tenth bag', [2, 2], [3, 2], 9, [-59, 0]],
  ['the bags after the tenth towards the next', [2, 2], [5, 2], 9, [-57, 2]],
  ['a tenth bag in a failed contract', [0, 4], [1, 3], 9, [-239, 0]],
  ['the tenth and the twentieth bag at once', [0, 1], [11, 1], 9, [-279, 0]],
])('scores %s', (_, bids, won, carried, pointsAndBags) => {
  expect(scoreOf(bids, won, carried)).toEqual(pointsAndBags);
});

it('counts bags apart from the score’s last digit', () => {
  const game = dealEnding([2, 3, 2, 3], [3, 4, 2, 4], { totals: [59, -41], bags: [0, 9] });
  expect(game.view()).toMatchObject({ totals: [100, -79], bags: [1, 1] });
});

it('passes the deal on in the same step, and still shows the last trick and the score', () => {
  const game = dealEnding([0, 3, 4, 5], [1, 3, 5, 4], { totals: [100, 20], bags: [8, 0] });
  const ours = {
    contract: 4,
    tricks: 5,
    contractPoints: 40,
    nilPoints: -100,
    bags: 2,
    bagPenalty: -100,
  };
  const row = {
    bids: [0, 3, 4, 5],
    tricksWon: [1, 3, 5, 4],
    sides: [ours, { contractPoints: -80 }],
  };
  expect(game.heardBy(0).slice(2)).toMatchObject([
    { type: 'scored', row },
    { type: 'dealt', deal: 2, dealer: 0 },
  ]);
  expect(game.view()).toMatchObject({
    phase: 'bidding',
    toAct: [1],
    bids: [null, null, null, null],
    tricksWon: [0, 0, 0, 0],
    lastTrick: { cards: ['6C', '7C', '8C', '9C'], taker: 3 },
    sheet: [{}, row],
  });
  expect(spades.summary(game.view()).scores).toEqual([-58, -60, -58, -60]);
});

it.each([
  [300, [299, 0], undefined],
  [300, [300, 0], [1, 2, 1, 2]],
  [300, [310, 311], [2, 1, 2, 1]],
  [300, [310, 310], undefined],
  [200, [0, 200], [2, 1, 2, 1]],
  [500, [499, 300], undefined],
  [300, [-199, 0], undefined],
  [300, [-200, -199], [2, 1, 2, 1]],
  [300, [-200, -200], undefined],
  [0, [70, 60], [1, 2, 1, 2]],
  [0, [60, 60], [1, 1, 1, 1]],
])('in a game to %i, totals of %j give the ranks %j', (target, [ours, theirs], ranks) => {
  const totals = [ours - 70, theirs - 60];
  const { outcome } = dealEnding([4, 3, 3, 3], [4, 3, 3, 3], { target, totals });
  expect(outcome?.standings).toEqual(
    ranks?.map((rank, seat) => ({ rank, score: seat % 2 ? theirs : ours })),
  );
});
