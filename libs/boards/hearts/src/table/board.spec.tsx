import { hearts } from '@turnstone/hearts';
import kit from '..';
import {
  boardOf,
  testTrickBoard,
  valuesOf,
  viewWhere,
  wordingOf,
} from '../../../../card-table/test/trick-board';

const stops = ['trick-lost', 'other-suit-led', 'not-playing', 'would-take-points'];
testTrickBoard(kit, hearts, { target: 50, jackOfDiamonds: true }, stops);

it('shows who gets the passed cards, and takes no more than three', async () => {
  const dealt = viewWhere(hearts, 3, () => true);
  expect(await boardOf(kit, dealt)).toMatch(/To Ada.*Pass left/);

  const cards = dealt.hand.slice(0, 4);
  const view = cards.reduce((before, card) => kit.foresee(before, { type: 'pass', card }), dealt);
  expect(view.passed).toEqual(cards.slice(0, 3));
  expect(view.hand).toEqual(dealt.hand.slice(3));
});

it('marks the cards received until the viewer has played', async () => {
  const marked = async (size) => {
    const view = viewWhere(
      hearts,
      0,
      ({ phase, hand }) => phase === 'playing' && hand.length === size,
    );
    return valuesOf(await boardOf(kit, view), 'aria-label').filter((label) =>
      label.includes('passed to you'),
    );
  };
  expect(await marked(13)).toHaveLength(3);
  expect(await marked(12)).toEqual([]);
});

it('tells of a shot at the moon', async () => {
  const row = { deal: 2, points: [0, 26, 26, 26], totals: [4, 30, 31, 39], moon: 0 };
  expect((await wordingOf(kit)).event({ type: 'scored', row })).toMatch(
    /^Ada shoots the moon! The deal scores: 0 for Ada \(total 4\), .* 26 for Di \(total 39\)\.$/,
  );
});
