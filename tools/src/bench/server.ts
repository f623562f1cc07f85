import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buildServer } from './workspace';

/** The real server, as a process of its own on loopback, with an embedded database to itself. */
export class Server {
  url = '';
  private process?: ChildProcess;

  private constructor(private readonly dataDirectory: string) {}

  /** Runs `work` against a new server, and leaves nothing behind. */
  static async during<Value>(work: (server: Server) => Promise<Value>): Promise<Value> {
    await buildServer();
    const server = new Server(await mkdtemp(join(tmpdir(), 'turnstone-bench-')));
    try {
      await server.start();
      return await work(server);
    } finally {
      await server.stop();
      await rm(server.dataDirectory, { recursive: true });
    }
  }

  /** Keeps the data, forgets all that was in memory, and changes `url`. */
  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  private async start(): Promise<void> {
    const child = spawn(process.execPath, ['dist/server/main.js', '--api-only'], {
      // None of the caller's settings: a DATABASE_URL among them would be somebody's real site.
      env: { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', DATA_DIR: this.dataDirectory },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const port = /ready at .*:(\d+)/.exec(line)?.[1];
      if (port === undefined) continue;
      this.url = `http://127.0.0.1:${port}`;
      child.stdout.resume();
      return;
    }
    throw new Error('The server ended before it was ready');
  }

  private async stop(): Promise<void> {
    if (this.process?.kill()) await once(this.process, 'exit');
  }
}
