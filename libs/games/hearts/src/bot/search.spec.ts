import { mostAppealing, seededRandom, silentTable } from '@turnstone/engine';
import { hearts } from '..';
import { given, newGame } from '../../test/given';
import { midDeal, MOON_RUN, playouts } from '../../test/mid-deal';

const choice = ({ view, seat }, budget = playouts(400)) =>
  hearts.search(view, seat, seededRandom(1), budget).card;

it('shoots a sure moon', () => {
  const hands = [
    '2C 3C 4C 5C 2S 3S 4S 2D 3D 4D 5D 3H 4H',
    'AC KC AS KS QS JS AD AH KH QH JH 10H 2H',
    '6C 7C 8C 5S 6S 7S 6D 7D 8D 9D 5H 6H 7H',
    '9C 10C JC QC 8S 9S 10S 10D JD QD KD 8H 9H',
  ];
  const { state } = given(hands, { past: null, options: { target: 0, passing: false } });
  const random = seededRandom(1);
  while (!hearts.outcome(state)) {
    const [seat] = hearts.toAct(state);
    const action =
      seat === 1
        ? hearts.search(hearts.view(state, seat), seat, random, playouts(100))
        : mostAppealing(hearts, state, seat, random);
    hearts.apply(state, seat, action, silentTable(random));
  }
  expect(state.sheet[0].moon).toBe(1);
});

it('takes a heart to stop a moon, and ducks it when there is none to stop', () => {
  const { plays, hand } = MOON_RUN;
  expect(choice(midDeal(plays, hand))).toBe('JD');
  const split = plays.replace('AS 2S QS 3S  KC 5C 6C 7C', '2S AS QS 3S  5C 6C 7C KC');
  expect(choice(midDeal(split, hand))).toBe('6D');
});

it('takes the jack of diamonds with a heart, if the jack counts', () => {
  const plays = '2C 3C 4C AC  2S AS QS 3S  3D JD 4H';
  const hand = 'QD 2D 5C 6C 9C 4S 7S 8S 2H 3H 6H';
  expect(choice(midDeal(plays, hand, { options: { jackOfDiamonds: true } }))).toBe('QD');
});

it('keeps the queen from a seat whose ruin would end the game in another’s favour', () => {
  const plays = '2C 3C 4C AC  KC 5C 6C';
  const hand = 'QS 2S 3S 4S 5S 6S 2D 3D 4D 2H 3H 4H';
  const withTotals = (totals) => choice(midDeal(plays, hand, { sheet: [{ totals }] }));
  expect(withTotals([60, 60, 40, 90])).toBe('QS');
  expect(withTotals([60, 40, 55, 90])).not.toBe('QS');
});

it.each([1, 200])('stops within a lap of %i playouts, and repeats itself', (limit) => {
  const passing = { view: newGame().view(0), seat: 0 };
  const [first, second] = [playouts(limit), playouts(limit)];
  expect(choice(passing, first)).toBe(choice(passing, second));
  expect(first.used).toBe(second.used);
  expect(first.used).toBeLessThanOrEqual(limit + 24);
});
