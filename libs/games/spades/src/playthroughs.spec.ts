import { playthrough } from '@turnstone/testkit';
import { spades } from '.';

// After a deliberate change of the rules, run this with UPDATE_PLAYTHROUGHS=1 and read the diff.
it.each([
  ['to-200', 1, { target: 200 }],
  ['one-deal', 2, { target: 0 }],
])('plays %s as it was written down', (name, seed, options) => {
  const plan = {
    seed,
    options,
    seats: [
      'purposeful',
      name === 'one-deal' ? 'random' : 'purposeful',
      'purposeful',
      'purposeful',
    ],
  };
  const { played, kept } = playthrough(
    spades,
    plan,
    new URL(`../test/playthroughs/${name}.txt`, import.meta.url),
  );
  expect(played).toBe(kept);
});
