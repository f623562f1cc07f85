import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Program } from '../../../../tools/src/harness/program';

const root = fileURLToPath(new URL('../../../..', import.meta.url));
const preloads = ['seeded-chance.mjs', 'full-disk.mjs'].map(
  (file) => `--import=${new URL(file, import.meta.url)}`,
);

/** The production build, as a process of its own on its own data. */
export class Site {
  dataDir = mkdtempSync(join(tmpdir(), 'turnstone-e2e-'));
  port = 0;
  program;

  constructor(readonly settings = {}) {}

  get url() {
    return `http://localhost:${this.port}`;
  }

  get output() {
    return this.program.output;
  }

  get options() {
    const own = { PORT: String(this.port), DATA_DIR: this.dataDir, NOTIFY_HOSTS: 'outlet.invalid' };
    const quick = {
      BOT_PAUSE_MS: '0',
      BOT_THINK_MS: '40',
      ADDRESS_LIMIT_SCALE: '10',
      BACKUPS_KEPT: '0',
    };
    return {
      cwd: root,
      env: { PATH: process.env.PATH, NODE_ENV: 'production', ...own, ...quick, ...this.settings },
    };
  }

  /** `flags` are the server's, and `nodeFlags` Node's. */
  async start(flags = [], nodeFlags = []) {
    this.program = new Program(
      process.execPath,
      [...preloads, ...nodeFlags, 'dist/server/main.js', ...flags],
      this.options,
    );
    await this.program.says('Turnstone is ready');
    this.port = Number(/ready at .*:(\d+)/.exec(this.output)[1]);
    return this;
  }

  /** What `npm run admin` prints. */
  async admin(...words) {
    const args = ['dist/server/turnstone.js', 'admin', ...words];
    const env = { ...this.options.env, TURNSTONE_HOME: this.dataDir };
    return (await promisify(execFile)(process.execPath, args, { cwd: root, env })).stdout;
  }

  /** Returns a function that makes room again. */
  fillDisk() {
    const marker = join(this.dataDir, 'full');
    writeFileSync(marker, '');
    return () => rmSync(marker);
  }

  kill() {
    return this.program.end('SIGKILL');
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
