import { readFileSync } from 'node:fs';
import { createDatabase, type Database, type DatabaseKind } from './database';
import { freePort } from './free-port';
import { scratchFolder } from './cleanup';
import { Program } from './program';
import { buildServer, buildSite } from './workspace';

const parts = {
  api: { build: buildServer, args: ['dist/server/main.js', '--api-only'] },
  'whole-site': { build: buildSite, args: ['tools/scripts/start.mjs'] },
};

export const AS_NPM_START = ['--v8-pool-size=0'];

/** Empty values keep `.env` from applying, since its DATABASE_URL may be a real site's. */
const unset = () => {
  const names = readFileSync('.env.example', 'utf8').match(/(?<=^# )[A-Z_]+(?==)/gm) ?? [];
  return Object.fromEntries(names.map((name) => [name, '']));
};

const defaults = {
  NODE_ENV: 'production',
  HOST: '127.0.0.1',

  BOT_PAUSE_MS: '100',
  // Every client of a tool has the same address.
  ADDRESS_LIMIT_SCALE: '1000',
  // A backup would fall into whatever is being measured a minute after the start.
  BACKUPS_KEPT: '0',
} as const;

export interface ServerOptions {
  /** Whether it serves the pages too. By default it is only the API. */
  part?: keyof typeof parts;
  /** Environment variables. It inherits none. */
  settings?: Record<string, string>;
  nodeFlags?: string[];
}

/** The production server, as a process of its own on loopback. It keeps its port when restarted. */
export class Server {
  /** Several servers may share a `database`, and closing it is up to the caller. */
  static async start(database: Database, options: ServerOptions = {}): Promise<Server> {
    await parts[options.part ?? 'api'].build();
    const server = new Server(database, await freePort(), options);
    await server.ready();
    return server;
  }

  /** Runs `work` against a new server with a database to itself, and leaves nothing behind. */
  static async during<Value>(
    work: (server: Server) => Promise<Value>,
    options: ServerOptions & { database?: DatabaseKind } = {},
  ): Promise<Value> {
    const database = await createDatabase(options.database ?? 'embedded');
    try {
      const server = await Server.start(database, options);
      return await work(server).finally(() => server.stop());
    } finally {
      await database.close();
    }
  }

  /** Keeps a server on PostgreSQL out of the checkout's own data directory. */
  private readonly folder = scratchFolder('server');
  private current: Program;

  private constructor(
    readonly database: Database,
    readonly port: number,
    private readonly options: ServerOptions,
  ) {
    this.current = this.launch();
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get program(): Program {
    return this.current;
  }

  /** Stops it if it runs, and starts it on the same data. Returns how many ms the start took. */
  async restart(): Promise<number> {
    await this.stop();
    const started = performance.now();
    this.current = this.launch();
    await this.ready();
    return performance.now() - started;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    return this.current.end(signal);
  }

  /** Next loads a page's code when it is first asked for. */
  async loadPages(): Promise<void> {
    for (const path of ['/', '/t/none']) await (await fetch(this.url + path)).text();
  }

  private launch(): Program {
    const { part = 'api', settings, nodeFlags = [] } = this.options;
    const own = { PORT: String(this.port), DATA_DIR: this.folder.path };
    return new Program(process.execPath, [...AS_NPM_START, ...nodeFlags, ...parts[part].args], {
      env: { ...unset(), ...defaults, ...own, ...this.database.environment, ...settings },
      showErrors: true,
    });
  }

  private ready(): Promise<void> {
    return this.current.says('Turnstone is ready');
  }
}
