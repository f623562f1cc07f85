import { readCards } from '@turnstone/cards';
import { codeOf } from '@turnstone/cards/bot';
import { range, seededRandom } from '@turnstone/engine';
import { midDeal, playouts } from '../../test/mid-deal';
import { Worlds } from './worlds';

/** For a card, the share of the worlds in which each seat holds it. */
function beliefs({ view, seat }) {
  const worlds = new Worlds(view, seat, seededRandom(1), playouts(1000));
  const sample = range(200).map(() => worlds.next());
  return (card) =>
    range(4).map(
      (other) => sample.filter((world) => world.holds(other, codeOf(card))).length / 200,
    );
}

const HAND = '9C 10C 2S 5S 8S 2D 5D 8D 3H 6H 9H';

it('gives no club to a seat that has shown out, and seldom a queen that it didn’t drop', () => {
  const holders = beliefs(midDeal('2C 3C 4C AC  KC 5C 3D', `${HAND} 6C`));
  expect(holders('JC')[1]).toBe(0);
  expect(holders('QS')[1]).toBeLessThan(0.25);
});

describe('after seat 2 has passed to the left', () => {
  const afterGetting = (cards: string) => {
    const passed = [[], readCards(cards), readCards('AS AH KH'), []];
    return beliefs(
      midDeal('2C 3C', '9C 10C 2S 5S 8S 2D 5D 8D QD 3H 6H 9H JS', { deal: 1, passed }),
    );
  };

  it('knows where its own cards went', () => {
    expect(afterGetting('2D 5D 8D')('AS')).toEqual([0, 0, 0, 1]);
  });

  it('expects few diamonds of a giver who passed three low ones', () => {
    const holders = afterGetting('2D 5D 8D');
    const counts = readCards('3D 4D 6D 7D 9D').map(holders);
    const expected = (seat) => counts.reduce((sum, shares) => sum + shares[seat], 0);
    expect(expected(1)).toBeLessThan(0.8 * expected(0));
  });
});
