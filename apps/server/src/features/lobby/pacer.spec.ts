import { jest } from '@jest/globals';
import { unavailable } from '@turnstone/contracts';
import { Pacer, PAUSE_MS } from './pacer';

let [job, pacer, isWanted] = [];
beforeEach(() => {
  jest.useFakeTimers();
  isWanted = true;
  job = jest.fn(async () => job.mock.calls.length);
  pacer = new Pacer(job, () => isWanted);
});
afterEach(() => jest.useRealTimers());

const runsAfter = async (ms) => {
  await jest.advanceTimersByTimeAsync(ms);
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
