import { jest } from '@jest/globals';
import { unavailable } from '@turnstone/contracts';
import { setImmediate } from 'node:timers/promises';
import { ManualClock } from '../../../test/manual-clock';
import { Pacer, PAUSE_MS } from './pacer';

const clock = new ManualClock();
let [job, pacer, isWanted] = [];
beforeEach(() => {
  isWanted = true;
  job = jest.fn(async () => job.mock.calls.length);
  pacer = new Pacer(job, () => isWanted, clock);
});

const runsAfter = async (ms) => {
  // A pause begins once its run has settled.
  await setImmediate();
  await clock.advance(ms);
  return job.mock.calls.length;
};

it('runs at once, and then once after its pause for all that came meanwhile', async () => {
  for (let change = 0; change < 100; change++) pacer.markDue();

  expect([await runsAfter(PAUSE_MS - 1), await pacer.recent()]).toEqual([1, 1]);
  expect([await runsAfter(1), await runsAfter(10 * PAUSE_MS)]).toEqual([2, 2]);
});

it('runs only when asked while nobody wants it', async () => {
  isWanted = false;

  pacer.markDue();

  expect([await runsAfter(PAUSE_MS), await pacer.recent()]).toEqual([0, 1]);
});

it('tries a failed run again, until it is stopped', async () => {
  job.mockRejectedValue(unavailable('the database is not available'));
  pacer.markDue();
  expect(await runsAfter(PAUSE_MS)).toBe(2);

  pacer.stop();

  expect(await runsAfter(10 * PAUSE_MS)).toBe(2);
});
