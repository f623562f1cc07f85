import { Logger } from '@nestjs/common';
import { fork } from 'node:child_process';
import { CannotStart } from '../../platform/settings';
import type { RendererAddress } from './renderer-address';

const RESTART_AFTER_MS = 1000;

/** A page's garbage is short-lived, so a small heap costs little time. */
const NODE_FLAGS = ['--max-semi-space-size=4', '--heap-growing-percent=50', '--v8-pool-size=1'];

const logger = new Logger('Pages');

/** Keeps a renderer running for as long as this process lives. */
export class RendererProcess {
  /** Missing while there is no renderer that listens. */
  address: RendererAddress | undefined;
  /** Rejects if the first renderer ends before it listens. */
  readonly started: Promise<void>;

  constructor(private readonly webApp: string) {
    this.started = this.launch();
    // The server asks for the outcome only after its own start.
    this.started.catch(() => undefined);
  }

  private launch(): Promise<void> {
    const child = fork(new URL('renderer.js', import.meta.url), [this.webApp], {
      execArgv: NODE_FLAGS,
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    // Through our console, which follows LOG_FORMAT.
    child.stdout?.setEncoding('utf8').on('data', (text: string) => console.log(text.trimEnd()));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => console.error(text.trimEnd()));

    return new Promise((resolve, reject) => {
      child.once('message', (address: RendererAddress) => {
        this.address = address;
        resolve();
      });
      child.on('error', (error) => logger.error(error));
      child.once('close', (code, signal) => {
        const ending = `The process that renders pages ended with ${String(signal ?? code)}.`;
        if (this.address) this.restart(ending);
        else reject(new CannotStart(ending));
      });
    });
  }

  private restart(reason: string): void {
    this.address = undefined;
    logger.error(`${reason} Starting another.`);
    const again = () =>
      this.launch().catch((error: unknown) => this.restart((error as Error).message));
    setTimeout(() => void again(), RESTART_AFTER_MS);
  }
}
