import { readCards } from '@turnstone/cards';
import { dealEnding, given, newGame, pass, play, wholeSuits } from '../test/given';

const passing = (deal = 1) => given(wholeSuits('SHCD'), { phase: 'passing', past: null, deal });

/** Each seat passes its two, three and four, but for the last `unchosen` cards of seat 3. */
const choosing = (game, unchosen = 0) =>
  readCards('2S 2H 2C 3S 3H 3C 4S 4H 4C 2D 3D 4D')
    .slice(0, 12 - unchosen)
    .reduce((now, card) => now.after(pass(card), 'SHCD'.indexOf(card[1])), game);

it('deals 13 cards each, and asks everybody at once for any of them', () => {
  const game = newGame();
  expect(game.view()).toMatchObject({ hand: [], handSizes: [13, 13, 13, 13], toAct: [0, 1, 2, 3] });
  expect(game.actions(2)).toEqual(game.view(2).hand.map(pass));
  expect(game.heardBy('spectator')).toEqual([{ type: 'dealt', deal: 1, direction: 'left' }]);
});

it.each([
  [1, 'left', '2D 3D 4D', 3],
  [2, 'right', '2H 3H 4H', 1],
  [3, 'across', '2C 3C 4C', 0],
  [5, 'left', '2D 3D 4D', 3],
])('in deal %i passes %s, so seat 0 gets %s and seat %i leads', (deal, direction, got, leader) => {
  const view = choosing(passing(deal)).view(0);
  expect(view).toMatchObject({
    direction,
    passed: readCards('2S 3S 4S'),
    received: readCards(got),
    handSizes: [13, 13, 13, 13],
    toAct: [leader],
  });
  expect(view.hand).toEqual(expect.arrayContaining(readCards(got)));
});

it.each([
  ['in the fourth deal', () => dealEnding(['QS', '2H'], { deal: 3 })],
  ['in the eighth', () => dealEnding(['QS', '2H'], { deal: 7 })],
  ['without that option', () => newGame({ passing: false })],
])('passes nothing %s', (_, start) => {
  const game = start();
  expect(game.view(0)).toMatchObject({ direction: 'none', passed: [], received: [] });
  expect(game.actions()).toEqual([play('2C')]);
});

it('tells the others that a card was chosen, but not which', () => {
  const game = passing().after(pass('QS'), 0);
  expect(game.heardBy(0)).toEqual([{ type: 'chose', seat: 0, count: 1, card: 'QS' }]);
  expect(game.view(0).hand).not.toContain('QS');
  for (const viewer of [1, 2, 3, 'spectator']) {
    expect(game.heardBy(viewer)).toEqual([{ type: 'chose', seat: 0, count: 1 }]);
    expect(JSON.stringify(game.view(viewer))).not.toContain('QS');
  }
});

it('shows nobody what they get until the last card is chosen, which can’t be taken back', () => {
  const waiting = choosing(passing(), 1);
  expect(waiting.view(1)).toMatchObject({ received: [], handSizes: [10, 10, 10, 11], toAct: [3] });
  expect(waiting.revealed).toBe(false);

  const done = waiting.after(pass('4D'));
  expect(done.revealed).toBe(true);
  expect(done.heardBy(1).slice(1)).toEqual([
    { type: 'exchanged', direction: 'left' },
    { type: 'received', seat: 1, from: 0, cards: readCards('2S 3S 4S') },
  ]);
  expect(done.heardBy('spectator').map(({ type }) => type)).toEqual(['chose', 'exchanged']);
});

it.each([
  ['not-your-turn', 1, pass('AS'), 0],
  ['not-in-hand', 1, pass('2D'), 3],
  ['no-such-card', 1, pass(['4D']), 3],
  ['must-pass', 1, play('4D'), 3],
  ['not-passing', 0, pass('AD'), 3],
  ['unknown-action', 1, { type: 'bid' }, 3],
])('refuses with %s', (code, unchosen, proposal, seat) => {
  expect(choosing(passing(), unchosen).refusal(proposal, seat)?.code).toBe(code);
});
