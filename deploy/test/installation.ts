import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../tools/src/harness/free-port';
import { scratchFolder } from '../../tools/src/harness/cleanup';
import { Program } from '../../tools/src/harness/program';

export const METRICS_TOKEN = 'for the operator alone';

/** The archive of `npm run package`, unpacked outside the checkout. */
export class Installation {
  private readonly scratch = scratchFolder('package');
  private readonly programs = [];
  readonly path = join(this.scratch.path, 'turnstone');

  constructor() {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    execFileSync('tar', ['-xzf', `dist/turnstone-${version}.tar.gz`, '-C', this.scratch.path]);
  }

  /** Runs one of its npm scripts, and returns its output. */
  npm(words, settings = {}) {
    const env = { PATH: process.env.PATH, ...settings };
    return execFileSync('npm', ['run', '--silent', ...words], {
      cwd: this.path,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  /** Starts a node as the Dockerfile does, but on loopback. */
  async start(settings = {}) {
    const port = await freePort();
    const env = { PORT: String(port), LOG_FORMAT: 'json', METRICS_TOKEN, ...settings };
    const program = this.keep(
      new Program(process.execPath, ['--v8-pool-size=0', 'run.mjs', 'main'], {
        cwd: this.path,
        env,
      }),
    );
    await program.says('Turnstone is ready');
    return { program, port, url: `http://127.0.0.1:${port}` };
  }

  /** The program is killed when the installation is removed. */
  keep(program, signal = 'SIGKILL') {
    this.programs.push([program, signal]);
    return program;
  }

  async remove() {
    await Promise.all(this.programs.map(([program, signal]) => program.end(signal)));
    this.scratch.remove();
  }
}
