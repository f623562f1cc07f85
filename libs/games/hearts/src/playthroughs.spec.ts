import { playthrough } from '@turnstone/testkit';
import { hearts } from '.';

// After a deliberate change of the rules, run this with UPDATE_PLAYTHROUGHS=1 and read the diff.
it.each([
  ['to-50', 1, { target: 50 }],
  ['one-deal-with-the-jack', 2, { target: 0, passing: false, jackOfDiamonds: true }],
])('plays %s as it was written down', (name, seed, options) => {
  const plan = { seed, options, seats: ['purposeful', 'random', 'purposeful', 'purposeful'] };
  const { played, kept } = playthrough(
    hearts,
    plan,
    new URL(`../test/playthroughs/${name}.txt`, import.meta.url),
  );
  expect(played).toBe(kept);
});
