import { seen, standing } from '../../test/seen';

const HAND = '3H 9H KH 2S 6S 9S AC KC 9C JC 4D 8D AD';

it.each([
  [[], '', 6, 3, 'overbids', { count: 3 }],
  [[], '', 1, 3, 'underbids', { count: 3 }],
  [[], '', 0, 3, 'rash-nil', { count: 3 }],
  [[], '', 1, 0, 'misses-nil', undefined],
  [[4, 0, 3, 3], 'QH', 'KH', '9H', 'risks-nil', { card: '9H' }],
  [[4, 0, 3, 3], 'QH', '3H', '9H', 'keeps-high-card', { card: '9H' }],
  [[0, 4, 3, 3], '8H 2H', '3H', '9H', 'uncovers-nil', { card: '9H' }],
  [[0, 4, 3, 3], '8H', 'KH', '3H', 'spares-nil', { card: '3H' }],
  [[3, 3, 3, 3], '2H QH 5H', 'KH', '3H', 'overtakes-partner', undefined],
  [[3, 3, 3, 3], '2H 5H 8H', '3H', '9H', 'gives-up-trick', { count: 6 }],
  [[3, 3, 3, 3], '2H 5H 8H', 'KH', '9H', 'wastes-card', { card: 'KH' }],
])('after bids of %j and “%s”, %s for %s is %s', (bids, cards, played, better, code, params) => {
  expect(seen(HAND, bids, cards).explain(played, better)).toEqual({ code, params });
});

it('weighs a trick beyond the contract as a bag, or as a chance to set', () => {
  const hand = '3H 4H KH 2S 6S 9S 9C JC 4D 8D 10D';
  const played = 'AC 2C 4C 5C KC 6C 8C 10C 2H 5H';
  const { explain } = seen(hand, [1, 5, 1, 4], played, standing([0, 0], [7, 0]));

  expect(explain('KH', '4H')).toEqual({ code: 'takes-bag', params: { count: 7 } });
  expect(explain('4H', 'KH')).toEqual({ code: 'misses-set', params: { count: 9 } });
});

it('gives no reason where no one fact tells the actions apart', () => {
  expect(seen(HAND, []).explain(3, 4)).toBeUndefined();
  expect(seen(HAND, [3, 3, 3, 3]).explain('3H', 'AC')).toBeUndefined();
});
