import { playthrough, type Plan } from '@turnstone/testkit';
import { upAndDown } from '.';

// After a deliberate change of the rules, run this with UPDATE_PLAYTHROUGHS=1 and read the diff.
it.each<[string, Plan]>([
  ['purposeful', { seed: 1, seats: ['purposeful', 'purposeful'] }],
  ['mixed', { seed: 20, seats: ['purposeful', 'random'] }],
  ['random', { seed: 30, seats: ['random', 'random'] }],
])('plays the %s game as it was written down', (name, plan) => {
  const file = new URL(`../test/playthroughs/${name}.txt`, import.meta.url);
  const { played, kept } = playthrough(upAndDown, plan, file);
  expect(played).toBe(kept);
});
