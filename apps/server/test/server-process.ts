import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Venue } from './person';

/** The built server as a process of its own, which signals can reach. `npm test` builds it. */
export class ServerProcess implements Venue {
  readonly leftOpen = new Set<{ close(): void }>();
  /** The exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>;
  output = '';
  url = '';
  private readonly child: ChildProcess;

  constructor(environment: Record<string, string>) {
    this.child = spawn(process.execPath, ['dist/server/main.js', '--api-only'], {
      env: { PORT: '0', BOT_PAUSE_MS: '0', ...environment },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on('data', (text) => (this.output += text));
    }
    this.ended = once(this.child, 'close').then(([code, signal]) => code ?? signal);
  }

  /** Rejects with the server's output if it ends instead. */
  ready(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.child.stdout.on('data', () => {
        const port = /is ready at .*:(\d+)\n/.exec(this.output)?.[1];
        if (!port) return;
        this.url = `http://127.0.0.1:${port}`;
        resolve(this);
      });
      void this.ended.then(() => reject(new Error(this.output)));
    });
  }

  signal(name: NodeJS.Signals): void {
    this.child.kill(name);
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.ended;
    for (const thing of this.leftOpen) thing.close();
  }
}
