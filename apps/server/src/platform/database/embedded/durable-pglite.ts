import { PGlite } from '@electric-sql/pglite';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DurableFS } from './durable-fs';

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
  ...['-c', 'shared_buffers=16MB'],
  // Its timer would run on in an instance that crashed.
  ...['-c', 'log_startup_progress_interval=0'],
];

/** How PostgreSQL leaves its main loop after an ordinary SQL error. */
const RECOVERABLE_EXIT = 100;

/** A PGlite that syncs every commit to disk, and does nothing more once it has crashed. */
export class DurablePGlite extends PGlite {
  /** Only for the holder of the lock. `beforeWrite` throws to stop a write, and the instance. */
  static async open(
    directory: string,
    beforeWrite: () => void,
    settings: string[],
  ): Promise<DurablePGlite> {
    // PostgreSQL's own lock. A kill can leave it empty, and then PostgreSQL would never start.
    rmSync(join(directory, 'postmaster.pid'), { force: true });
    const pglite = new DurablePGlite(
      new DurableFS(directory, beforeWrite),
      { line: undefined },
      settings,
    );
    try {
      await pglite.waitReady;
    } catch (error) {
      const { message } = pglite.abandon(error);
      throw new Error(`The database in ${directory} does not open. ${message}`, { cause: error });
    }
    pglite.watchMainLoop();
    return pglite;
  }

  private crash?: Error;

  private constructor(
    private readonly files: DurableFS,
    /** What PostgreSQL logged as it went down, which says more than what it throws. */
    private readonly lastWords: { line: string | undefined },
    settings: string[],
  ) {
    super({
      fs: files,
      startParams: [...START_PARAMS, ...settings.flatMap((setting) => ['-c', setting])],
      onStderr(line) {
        lastWords.line ??= /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
        return false;
      },
    });
  }

  get crashed(): boolean {
    return this.crash !== undefined;
  }

  /** Every message to PostgreSQL passes here. */
  override execProtocolRawSync(message: Uint8Array) {
    this.mustBeAlive();
    const reply = super.execProtocolRawSync(message);
    this.mustBeAlive();
    return reply;
  }

  /** Leaves the files as a kill would. The next instance recovers them from the log. */
  abandon(cause: unknown): Error {
    this.files.abandon();
    const why = this.lastWords.line ?? (cause as Error).message;
    return (this.crash ??= new Error(`PostgreSQL stopped: ${why}`, { cause }));
  }

  /**
   * PGlite swallows whatever is thrown in PostgreSQL's main loop and carries on, so a commit whose
   * fsync failed would be reported as done, and one that panicked would leave its locks held.
   */
  private watchMainLoop(): void {
    const { Module } = this;
    const runOnce = Module._PostgresMainLoopOnce;
    Module._PostgresMainLoopOnce = () => {
      try {
        runOnce();
      } catch (error) {
        if ((error as { status?: number }).status !== RECOVERABLE_EXIT) this.abandon(error);
        throw error;
      }
    };
  }

  private mustBeAlive(): void {
    if (this.crash) throw this.crash;
  }
}
