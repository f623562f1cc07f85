import { dealEnding, wholeSuits } from '../test/given';
import { hearts } from '.';

const [allHearts] = wholeSuits('H');
const allButTheTwo = allHearts.replace('2H', '');
const usual = ['QS JD', '2H', allButTheTwo];

it.each([
  ['a point a heart and 13 for the queen', usual, false, [13, 1, 12, 0], null],
  ['the moon', ['JD', `QS ${allHearts}`], false, [26, 0, 26, 26], 1],
  ['no moon without the queen', ['QS JD', allHearts], false, [13, 13, 0, 0], null],
  ['no moon for 25', ['2H JD', `QS ${allButTheTwo}`], false, [1, 25, 0, 0], null],
  ['the jack', usual, true, [3, 1, 12, 0], null],
  ['the jack and the moon', ['', `JD QS ${allHearts}`], true, [26, -10, 26, 26], 1],
  ['the jack and another’s moon', ['JD', `QS ${allHearts}`], true, [16, 0, 26, 26], 1],
])('scores %s', (_, taken, jackOfDiamonds, points, moon) => {
  const { sheet } = dealEnding(taken, { options: { jackOfDiamonds } }).view();
  expect(sheet.at(-1)).toMatchObject({ points, moon });
});

it('deals again in the same step, and still shows the last trick and the score', () => {
  const game = dealEnding(usual, { totals: [10, 20, 30, 40] });
  const totals = [23, 21, 42, 40];
  expect(game.heardBy(0).map(({ type }) => type)).toEqual(['played', 'took', 'scored', 'dealt']);
  expect(game.revealed).toBe(true);
  expect(game.view()).toMatchObject({
    deal: 2,
    phase: 'passing',
    handSizes: [13, 13, 13, 13],
    tricks: [],
    points: [0, 0, 0, 0],
    broken: false,
    lastTrick: { cards: ['6C', '7C', '8C', '9C'], taker: 3 },
    sheet: [{}, { deal: 1, hearts: [0, 1, 12, 0], queen: 0, jack: null, totals }],
    totals,
  });
  expect(hearts.summary(game.view())).toMatchObject({
    stage: { round: 2, of: null },
    scores: totals,
  });
});

it.each([
  [{ target: 100 }, 86, 'passing'],
  [{ target: 100 }, 87, 'over'],
  [{ target: 100, jackOfDiamonds: true }, 96, 'passing'],
  [{ target: 50 }, 36, 'passing'],
  [{ target: 50 }, 37, 'over'],
  [{ target: 0 }, 0, 'over'],
])('with %j, the queen and jack on top of %i lead to "%s"', (options, total, phase) => {
  expect(dealEnding(usual, { options, totals: [total, 0, 0, 0] }).view().phase).toBe(phase);
});

it('ranks the fewest points first, and equal totals alike', () => {
  const game = dealEnding(usual, { totals: [90, 29, 18, 31] });
  expect(game.heardBy(0).at(-1)).toEqual({ type: 'ended' });
  expect(game.outcome.standings).toEqual([
    { rank: 4, score: 103 },
    { rank: 1, score: 30 },
    { rank: 1, score: 30 },
    { rank: 3, score: 31 },
  ]);
});
