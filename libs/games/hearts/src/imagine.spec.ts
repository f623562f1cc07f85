import { readCards } from '@turnstone/cards';
import { range, seededRandom } from '@turnstone/engine';
import { given, newGame, pass, wholeSuits } from '../test/given';
import { hearts } from '.';

const imagined = (view) => range(20).map((seed) => hearts.imagine(view, seededRandom(seed)).hands);
const [spades, allHearts, clubs, diamonds] = wholeSuits('SHCD');

it('leaves the cards that were passed with their receiver, and the two of clubs with the leader', () => {
  const game = range(12).reduce((now) => now.after(pass(now.actions()[0].card)), newGame());
  const view = game.view(1);
  for (const hands of imagined(view)) {
    expect(hands[2]).toEqual(expect.arrayContaining(view.passed));
    expect(hands[view.toAct[0]]).toContain('2C');
  }
  expect(new Set(imagined(view).map(String)).size).toBe(20);
});

it('gives only penalty cards to somebody who played one on the first trick', () => {
  const game = given([clubs, allHearts, spades, diamonds], {
    past: null,
    options: { passing: false },
  });
  for (const hands of imagined(game.playing('2C 2H').view())) {
    expect(readCards(`QS ${allHearts}`)).toEqual(expect.arrayContaining(hands[1]));
  }
});

it('gives only hearts to somebody who led one before they were broken', () => {
  const swap = (hand, out, into) => hand.replace(out, into);
  const hands = [swap(clubs, 'AC', '2H'), swap(allHearts, '2H', 'AC'), spades, diamonds];
  const game = given(hands, { past: null, options: { passing: false } }).playing('2C AC 2S 2D 3H');
  for (const dealt of imagined(game.view())) expect(dealt[1].join(' ')).toMatch(/^(\w+H ?){11}$/);
});

it('audits the pack and the hands’ sizes', () => {
  const { state } = newGame();
  const [first, second, ...rest] = state.hands;
  const audit = (...hands) => hearts.audit({ ...state, hands: [...hands, ...rest] });
  expect(audit(first.slice(1), second)).toBe('there are 51 cards');
  expect(audit(first.slice(1), [first[0], ...second])).toBe('seat 0 holds 12 cards');
});
