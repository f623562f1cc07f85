import { catalog } from '@turnstone/catalog';
import { constants, setPriority } from 'node:os';
import { perform, type Task } from './tasks';

// On Linux a priority belongs to one thread. Elsewhere this would slow the whole server down.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

/** What each worker thread runs. */
export default (task: Task) => perform(catalog, task);
