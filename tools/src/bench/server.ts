import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buildServer, buildSite } from './workspace';

const programs = {
  api: { build: buildServer, args: ['dist/server/main.js', '--api-only'] },
  'whole-site': { build: buildSite, args: ['tools/scripts/start.mjs'] },
};
type Part = keyof typeof programs;

/** An empty value keeps `.env` from setting it: its DATABASE_URL would be somebody's real site. */
const settings = {
  NODE_ENV: 'production',
  HOST: '127.0.0.1',
  PORT: '0',
  DATABASE_URL: '',
  PUBLIC_URL: '',
  BOT_PAUSE_MS: '100',
} as const;

/** The real server, as a process of its own on loopback, with an embedded database to itself. */
export class Server {
  url = '';
  private process?: ChildProcess;

  private constructor(
    private readonly dataDirectory: string,
    private readonly part: Part,
  ) {}

  /** Runs `work` against a new server, and leaves nothing behind. */
  static async during<Value>(
    work: (server: Server) => Promise<Value>,
    part: Part = 'api',
  ): Promise<Value> {
    await programs[part].build();
    const server = new Server(await mkdtemp(join(tmpdir(), 'turnstone-bench-')), part);
    try {
      await server.start();
      return await work(server);
    } finally {
      await server.stop();
      await rm(server.dataDirectory, { recursive: true });
    }
  }

  /** Keeps the data, forgets all that was in memory, and changes `url`. Gives the start's time in ms. */
  async restart(): Promise<number> {
    await this.stop();
    const started = performance.now();
    await this.start();
    return performance.now() - started;
  }

  residentMegabytes(): number {
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', String(this.process?.pid)]);
    return (Number(kibibytes.toString()) * 1024) / 1e6;
  }

  private async start(): Promise<void> {
    const child = spawn(process.execPath, programs[this.part].args, {
      env: { ...settings, DATA_DIR: this.dataDirectory },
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
