import { playthrough, type Plan } from '@turnstone/testkit';
import { underlings } from '.';

// After a deliberate change of the rules, run this with UPDATE_PLAYTHROUGHS=1 and read the diff.
it.each<[string, Plan]>([
  ['two-purposeful', { seed: 1, seats: ['purposeful', 'purposeful'] }],
  ['three-mixed', { seed: 20, seats: ['purposeful', 'random', 'purposeful'] }],
  ['four-mixed', { seed: 30, seats: ['random', 'purposeful', 'random', 'random'] }],
])('plays the %s game as it was written down', (name, plan) => {
  const file = new URL(`../test/playthroughs/${name}.txt`, import.meta.url);
  const { played, kept } = playthrough(underlings, plan, file);
  expect(played).toBe(kept);
});
