import { range } from '@turnstone/engine';
import { Readable } from 'node:stream';
import { withTimeout } from '../harness/timeouts';

/** Enough to keep a server and its database busy, and too few to make anything time out. */
const AT_ONCE = 24;

/** Does a piece of setting up `times` times, several at once. */
export function inParallel(times: number, work: (index: number) => Promise<void>): Promise<void> {
  return Readable.from(range(times)).forEach(
    (index: number) => withTimeout('the server', work(index)),
    {
      concurrency: AT_ONCE,
    },
  );
}
