import { HOUR_MS } from '@turnstone/contracts';
import { timeLeftAt } from './time-left';

const seats = [{ playerId: 'ann' }, { playerId: 'bob' }];
const table = (clock, deadlines) => ({ clock, seats, progress: { deadlines } });
const days = (days) => ({ kind: 'correspondence', days });

it.each([
  [1, 7, false],
  [1, 6, true],
  [7, 25, false],
  [7, 24, true],
])('with %i days a turn, are %i hours short? %s', (allowed, hours, isShort) => {
  const ms = hours * HOUR_MS;

  expect(timeLeftAt(table(days(allowed), [ms, null]), 'ann', 0)).toEqual({ ms, isShort });
});

it('is the reader’s own while several clocks run', () => {
  expect(timeLeftAt(table(days(1), [100, 900]), 'bob', 0).ms).toBe(900);
});

it('is a rival’s while the reader waits, never below zero and never short', () => {
  expect(timeLeftAt(table(days(1), [100, null]), 'bob', 500)).toEqual({ ms: 0, isShort: false });
});

it('is nothing where no clock runs, or for strangers’ live games', () => {
  expect(timeLeftAt(table(days(1), [null, null]), 'ann', 0)).toBeNull();
  expect(timeLeftAt(table({ kind: 'live', bankSeconds: 60 }, [100, null]), 'cy', 0)).toBeNull();
});
