import { playthrough } from '@turnstone/testkit';
import { backgammon } from '.';

/** A rule of thumb of its own, so that training the bot changes nothing here. */
const plain = {
  ...backgammon,
  appeal: (state) => {
    const doubles = state.board[state.turn][25] > 0;
    return ({ type, steps = [] }) =>
      ({ concede: -1, drop: state.cube.value - 1.5, double: doubles ? 1 : -1 })[type] ??
      steps.reduce((sum, { from, to }) => sum + from + 9 * (to === 0), 0);
  },
};

// After a deliberate change of the rules, run this with UPDATE_PLAYTHROUGHS=1 and read the diff.
it.each([
  ['to-3', 1, { length: 3 }, 'purposeful'],
  ['conceded', 2, { length: 5 }, 'random'],
])('plays %s as it was written down', (name, seed, options, style) => {
  const { played, kept } = playthrough(
    plain,
    { seed, options, seats: [style, style] },
    new URL(`../test/playthroughs/${name}.txt`, import.meta.url),
  );
  expect(played).toBe(kept);
});
