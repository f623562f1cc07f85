import { Budget } from './thought';

it('is spent by the clock that its effort brings', () => {
  let now = 1000;
  const budget = new Budget({ milliseconds: 100, clock: () => now });

  now += 25;

  expect(budget.spent).toBe(0.25);
});
