import { catalog } from '@turnstone/catalog';
import { giveWayAsThread } from '../../platform/process';
import { perform, type Task } from './tasks';

giveWayAsThread();

/** What each worker thread runs. */
export default (task: Task) => perform(catalog, task);
