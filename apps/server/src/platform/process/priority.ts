import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;

/** On Linux a priority belongs to one thread, and elsewhere to a whole process. */
const isByThread = process.platform === 'linux';

/** Lets moves go ahead of the calling thread, where that leaves the rest of its process alone. */
export function giveWayAsThread(): void {
  if (isByThread) lower(() => [0]);
}

/** Lets moves go ahead of this process. It ranks with the bots, whose thinking would starve it below. */
export function giveWayAsProcess(): void {
  lower(() => (isByThread ? readdirSync('/proc/self/task').map(Number) : [0]));
}

/** Counts from the server's own level, since only root may raise a priority. */
function lower(ids: () => number[]): void {
  try {
    const level = Math.min(Math.max(getPriority(), 0) + PRIORITY_BELOW_NORMAL, PRIORITY_LOW);
    for (const id of ids()) setPriority(id, level);
  } catch {
    // A sandbox may forbid any change, and the site must work there too.
  }
}
