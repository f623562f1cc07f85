import { WorkerPool } from '../../platform/workers';
import type { Task } from './tasks';

/** The threads in which bots think. */
export class Workers extends WorkerPool<Task> {
  constructor(threads: number, file = new URL('bot-worker.js', import.meta.url)) {
    super(threads, file);
  }
}
