import { winningChance } from './evaluation';

it.each([
  [[20, 20, 20, 20], 100, 0.25],
  [[20, 30, 40, 100], 100, 1],
  [[20, 20, 40, 100], 100, 0.5],
  [[21, 20, 40, 100], 100, 0],
  [[0, 4, 9, 13], 0, 1],
])('gives the first of %j, playing to %i, a chance of %d', (totals, target, chance) => {
  expect(winningChance(totals, 0, target)).toBe(chance);
});

it('makes more of a lead as the end comes near', () => {
  expect(winningChance([70, 80, 80, 90], 0, 100)).toBeGreaterThan(
    winningChance([0, 10, 10, 20], 0, 100),
  );
});
