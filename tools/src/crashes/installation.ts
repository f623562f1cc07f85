import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Program } from '../harness/program';
import type { Storage } from './storage';

/** A copy of the built server, which can be given migrations that the real one doesn't have. */
export class Installation {
  private current?: Program;
  private readonly migrations: string;

  constructor(
    private readonly folder: string,
    private readonly port: number,
    private readonly storage: Storage,
  ) {
    this.migrations = join(folder, 'prisma/migrations');
    cpSync('dist/server', join(folder, 'server'), { recursive: true });
    cpSync('prisma/migrations', this.migrations, { recursive: true });
    cpSync('package.json', join(folder, 'package.json'));
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get server(): Program {
    if (!this.current) throw new Error('The server has never started');
    return this.current;
  }

  /** Starts the server, and doesn't wait for it. */
  launch(): Program {
    return (this.current = new Program(process.execPath, ['server/main.js', '--api-only'], {
      cwd: this.folder,
      // Nothing is inherited, so that no setting can point this server at real data.
      env: {
        ...this.storage.environment,
        NODE_ENV: 'production',
        NO_COLOR: '1',
        PORT: String(this.port),
        BOT_PAUSE_MS: '20',
        ADDRESS_LIMIT_SCALE: '1000',
      },
    }));
  }

  async start(): Promise<void> {
    await this.launch().says('Turnstone is ready');
  }

  async kill(): Promise<void> {
    await this.current?.end('SIGKILL');
  }

  /** Adds a migration that ruins every table if it is left half done, or is applied twice. */
  addMigration(pauseMs: number): number {
    const format = readdirSync(this.migrations).length + 1;
    const script = `
      ALTER TABLE "Table" ADD COLUMN rehearsal${format} int;
      UPDATE "Table" SET seq = -seq;
      SELECT pg_sleep(${pauseMs / 1000});
      UPDATE "Table" SET seq = -seq;`;
    writeFileSync(join(this.migrations, `${format}.do.rehearsal.sql`), script);
    return format;
  }
}
