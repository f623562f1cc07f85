import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';

const IDLE_MS = 60_000;

/** Worker threads that run `file`. None is started until it is needed. */
export class WorkerPool<Task> {
  private pool?: Piscina;
  /** Tasks wait here and not in the pool, where their wait would count against their time limit. */
  private readonly whenFree: LimitFunction;

  constructor(
    readonly threads: number,
    private readonly file: URL,
  ) {
    this.whenFree = pLimit(threads);
  }

  /** Rejects if the thread throws or dies. One that overruns `patienceMs` is replaced. */
  run(task: Task, patienceMs: number): Promise<unknown> {
    const pool = (this.pool ??= new Piscina({
      filename: this.file.href,
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
      recordTiming: false,
      // A thread that dies between tasks is replaced, and must not end the process.
    }).on('error', () => undefined));
    return this.whenFree(() => pool.run(task, { signal: AbortSignal.timeout(patienceMs) }));
  }

  async close(): Promise<void> {
    this.whenFree.clearQueue();
    await this.pool?.destroy();
  }
}
