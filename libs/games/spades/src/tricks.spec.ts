import { range, seededRandom } from '@turnstone/engine';
import { ahead, bid, given, play, wholeSuits } from '../test/given';
import { spades } from '.';

const hands = ['KD 5D 4S', '2S 3C', 'AD 2D 5S', '3S 4C'];
const game = given(hands);

it.each([
  ['', 'AS 2H 2C', '2H 2C'],
  ['', '2S AS', '2S AS'],
  ['2D 3D 4D 5D', 'AS 2H', '2H'],
  ['2D 3S 4D 5D', 'AS 2H', 'AS 2H'],
])('after "%s", lets a hand of %s lead %s', (past, hand, allowed) => {
  expect(given([hand, '', '', ''], { past }).allowed()).toBe(allowed);
});

it('says why a card may not be played', () => {
  expect(game.refusal(play('4S'))).toMatchObject({ code: 'not-broken', params: { suit: 'S' } });
  expect(game.playing('KD 2S').refusal(play('5S')).code).toBe('must-follow-suit');
});

it('lets somebody with none of the suit trump or not, even on the first trick', () => {
  expect(game.playing('KD').allowed()).toBe('2S 3C');
  expect(game.playing('KD 2S').heardBy(0).at(-1)).toEqual({ type: 'broken', suit: 'S' });
});

it.each([
  ['KD 3C AD 4C', 2],
  ['KD 2S AD 4C', 1],
  ['KD 2S AD 3S', 3],
])('gives %s to seat %i, who leads next', (cards, taker) => {
  expect(game.playing(cards).view()).toMatchObject({ lastTrick: { taker }, toAct: [taker] });
});

it('says when a nil bidder takes their first trick', () => {
  const breaksNil = (fields) =>
    given(hands, fields).playing('KD 3C 2D 4C').heardBy(1).at(-1).breaksNil;
  expect(breaksNil({ bids: [0, 3, 3, 3] })).toBe(true);
  expect(breaksNil({ bids: [0, 3, 3, 3], past: '2H 3H 4H 5H' })).toBe(false);
  expect(breaksNil({ bids: [1, 0, 0, 0] })).toBe(false);
});

it('imagines only spades for somebody who led one before they were broken', () => {
  const view = given(wholeSuits('SHCD')).playing('2S').view();
  for (const seed of range(5)) {
    expect(spades.imagine(view, seededRandom(seed)).hands[0].join(' ')).toMatch(/^(\w+S ?){12}$/);
  }
});

it('stops a card chosen ahead once it can no longer take the trick', () => {
  const stopped = { code: 'card-beaten', params: { card: '2S' } };
  expect(game.playing('KD').ordering(2, ahead('AD'), '2S')).toEqual({ stopped });
  expect(game.ordering(2, ahead('AD'), 'KD 3C').plays).toBe('AD');
  expect(game.ordering(2, ahead('2D'), 'KD 2S').plays).toBe('2D');
});

it('takes touching cards to be the same, unless one on the table lies between them', () => {
  const same = (one, other) =>
    spades.interchangeable(given(['5D', '4D 6D 7D', '', '']).playing('5D').view(1), one, other);
  expect(same(play('6D'), play('7D'))).toBe(true);
  expect(same(play('4D'), play('6D'))).toBe(false);
  expect(same(bid(3), bid(4))).toBe(false);
});
