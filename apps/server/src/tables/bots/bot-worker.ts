import { catalog } from '@turnstone/catalog';
import { constants, getPriority, setPriority } from 'node:os';
import { perform, type Task } from './tasks';

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;

/** Counts from the server's own level, since only root may raise a priority. */
function giveWay(): void {
  try {
    setPriority(Math.min(Math.max(getPriority(), 0) + PRIORITY_BELOW_NORMAL, PRIORITY_LOW));
  } catch {
    // A sandbox may forbid any change, and bots must play there too.
  }
}

// On Linux a priority belongs to one thread. Elsewhere this would slow the whole server down.
if (process.platform === 'linux') giveWay();

/** What each worker thread runs. */
export default (task: Task) => perform(catalog, task);
