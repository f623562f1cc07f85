import { gameNamed } from '../flags';
import { VisitCount } from './visits';

it('compares the visits and scores of the same seeds, with and without orders', () => {
  const count = new VisitCount(gameNamed('underlings'), 2);
  count.play(1);
  count.play(2);

  const { games, visitsPerGame, percent, score } = count.summary();
  expect(games).toBe(2);
  expect(visitsPerGame.with).toBeLessThan(visitsPerGame.without);
  expect(percent).toBeCloseTo((100 * visitsPerGame.with) / visitsPerGame.without, 0);
  expect(Math.min(score.without, score.with, score.alone)).toBeGreaterThan(20);
});
