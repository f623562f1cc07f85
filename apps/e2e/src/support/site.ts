import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../../..', import.meta.url));
const preloads = ['seeded-chance.mjs', 'full-disk.mjs'].map(
  (file) => `--import=${new URL(file, import.meta.url)}`,
);

/** The production build, as a process of its own on its own data. */
export class Site {
  dataDir = mkdtempSync(join(tmpdir(), 'turnstone-e2e-'));
  port = 0;
  output = '';
  process;

  get url() {
    return `http://localhost:${this.port}`;
  }

  /** `flags` are the server's, and `nodeFlags` Node's. */
  async start(flags = [], nodeFlags = []) {
    this.process = spawn(
      process.execPath,
      [...preloads, ...nodeFlags, 'dist/server/main.js', ...flags],
      {
        cwd: root,
        env: {
          PATH: process.env.PATH,
          NODE_ENV: 'production',
          PORT: String(this.port),
          DATA_DIR: this.dataDir,
          BOT_PAUSE_MS: '0',
          ADDRESS_LIMIT_SCALE: '10',
        },
      },
    );
    this.output = '';
    await new Promise((resolve, reject) => {
      const hear = (chunk) => {
        this.output += chunk;
        const [, port] = /ready at http:\/\/localhost:(\d+)\n/.exec(this.output) ?? [];
        if (port) resolve((this.port = Number(port)));
      };
      this.process.stdout.on('data', hear);
      this.process.stderr.on('data', hear);
      this.process.on('exit', () => reject(new Error(`The server ended:\n${this.output}`)));
    });
    return this;
  }

  /** Returns a function that makes room again. */
  fillDisk() {
    const marker = join(this.dataDir, 'full');
    writeFileSync(marker, '');
    return () => rmSync(marker);
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
