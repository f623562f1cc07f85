import { Program } from '../../../tools/src/harness/program';
import type { Venue } from './person';

/** The built server as a process of its own, which signals can reach. `npm test` builds it. */
export class ServerProcess extends Program implements Venue {
  readonly leftOpen = new Set<{ close(): void }>();
  url = '';

  constructor(environment: Record<string, string>) {
    super(process.execPath, ['dist/server/main.js', '--api-only'], {
      env: { PORT: '0', BOT_PAUSE_MS: '0', BACKUPS_KEPT: '0', ...environment },
    });
  }

  /** Rejects with the server's output if it ends instead. */
  async ready(): Promise<this> {
    await this.says('Turnstone is ready');
    this.url = `http://127.0.0.1:${/is ready at .*:(\d+)/.exec(this.output)[1]}`;
    return this;
  }

  async kill(): Promise<void> {
    await this.end('SIGKILL');
    for (const thing of this.leftOpen) thing.close();
  }
}
