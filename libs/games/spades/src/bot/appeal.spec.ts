import { range } from '@turnstone/engine';
import { simulateGame } from '@turnstone/testkit';
import { spades } from '..';
import { seen } from '../../test/seen';

const LOW = '2S 4S 2H 3H 5H 9H 2C 4C 6C JC 3D 4D 7D';

describe('a bid', () => {
  it.each([
    ['counts aces and guarded kings', '2S 5S 7S AH KH 4H AC 3C 8C KD 5D 6D 9D', [], 3],
    ['counts long spades and ruffs', 'AS KS QS 8S 5S 3S AH 7H 4H 2H 9C 5C 3C', [], 6],
    ['is nil with low cards', LOW, [], 0],
    ['is never nil with the ace of spades', LOW.replace('4S', 'AS'), [], 1],
    ['is not nil beside a partner’s', LOW, [0, 4], 1],
    ['leaves the contract at 13', 'AS KS QS 8S 5S 3S AH 7H 4H 2H 9C 5C 3C', [11, 1], 2],
  ])('%s', (_, hand, bids, bid) => expect(seen(hand, bids).normal()).toBe(bid));

  it('is silly if it is far out, or a nil with no hope', () => {
    const { appeal } = seen('2S 5S 7S AH KH 4H AC 3C 8C KD 5D 6D 9D', []);
    expect(range(7).filter((bid) => appeal(bid) >= 0)).toEqual([2, 3, 4]);
  });
});

describe('a card', () => {
  const HEARTS = '3H 9H KH 2S 6S 9S 3C 7C 9C JC 4D 8D 10D';
  const NO_HEARTS = '2S 6S 9S 3C 5C 7C 9C JC AC 4D 6D 8D 10D';

  it.each([
    ['wins as cheaply as it can', HEARTS, [3, 3, 3, 3], '2H 5H 8H', '9H', undefined],
    ['is low in second place', HEARTS, [3, 3, 3, 3], '5H', '3H', undefined],
    ['is high in third place', HEARTS, [3, 3, 3, 3], '2H 5H', 'KH', undefined],
    ['leaves the partner’s trick alone', HEARTS, [3, 3, 3, 3], '2H QH 5H', '3H', 'KH'],
    ['trumps a rival’s ace', NO_HEARTS, [3, 3, 3, 3], 'AH', '2S', undefined],
    ['on nil is the highest that loses', HEARTS, [4, 0, 3, 3], 'QH', '9H', 'KH'],
    ['on nil is the worst to keep', NO_HEARTS, [4, 0, 3, 3], 'QH', 'AC', '2S'],
    ['overtakes a partner on nil', HEARTS, [0, 4, 3, 3], '8H 2H', '9H', '3H'],
    ['trumps for a partner on nil', NO_HEARTS, [0, 4, 3, 3], '8H 2H', '2S', '4D'],
    ['is high before a partner on nil', HEARTS, [4, 3, 3, 0], '5H', 'KH', undefined],
    ['leaves a rival on nil the trick', HEARTS, [0, 4, 3, 3], '8H', '3H', 'KH'],
    ['is led low at a rival on nil', `2${HEARTS.slice(1)}`, [4, 0, 3, 3], '', '2H', undefined],
  ])('%s', (_, hand, bids, played, best, silly) => {
    const position = seen(hand, bids, played);
    expect(position.normal()).toBe(best);
    if (silly) expect(position.appeal(silly)).toBeLessThan(0);
  });

  it('is led as a master once the higher ones have gone, unless a rival will trump it', () => {
    const hand = 'QH 6H 2S 6S 9S 3C 7C 9C JC 4D 8D 10D';
    expect(seen(hand, [3, 3, 3, 3], 'AH KH 2H 3H').normal()).toBe('QH');
    expect(seen(hand, [3, 3, 3, 3], 'AH KH 2H 3D').normal()).not.toMatch('H');
  });

  describe('once the contract is made', () => {
    const played = 'AC 2C 4C 5C KC 6C 8C 10C 2H 5H';
    const hand = '3H 4H KH 2S 6S 9S 9C JC 4D 8D 10D';

    it('avoids a bag', () => expect(seen(hand, [1, 2, 1, 2], played).normal()).toBe('4H'));

    it('takes a trick to set the rivals', () => {
      expect(seen(hand, [1, 5, 1, 5], played).normal()).toBe('KH');
    });
  });
});

it('makes four contracts in five with bids that claim most tricks, and most of its nils', () => {
  const seats = range(4).map(() => 'purposeful');
  const sides = range(30)
    .flatMap((seed) => simulateGame(spades, { seed, seats }, () => undefined).state.sheet)
    .flatMap((row) => row.sides);
  const share = (test) => sides.filter(test).length / sides.length;

  expect(share(({ contractPoints }) => contractPoints > 0)).toBeGreaterThan(0.8);
  expect(share(({ contract }) => contract >= 5)).toBeGreaterThan(0.5);
  expect(share(({ nilPoints }) => nilPoints > 0)).toBeGreaterThan(
    2 * share(({ nilPoints }) => nilPoints < 0),
  );
});
