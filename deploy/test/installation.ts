import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from '../../tools/src/harness/free-port';
import { scratchFolder } from '../../tools/src/harness/cleanup';
import { Program } from '../../tools/src/harness/program';

export const METRICS_TOKEN = 'for the operator alone';
export const { version: VERSION } = JSON.parse(readFileSync('package.json', 'utf8'));

const quietly = { encoding: 'utf8', stdio: 'pipe' };

/** Turnstone as a host installs it, outside the checkout, for a user with a home of their own. */
export class Installation {
  private readonly scratch = scratchFolder('package');
  private readonly programs = [];
  /** The user's home folder, and another in which they type. */
  readonly home = this.folder('home');
  readonly desk = this.folder('my desk');
  /** Holds all that was installed. */
  readonly path = this.folder('installed');
  /** The `turnstone` command. */
  command;

  /** Unpacks the archive of `npm run package`. */
  fromArchive() {
    const archive = `dist/turnstone-${VERSION}.tar.gz`;
    execFileSync('tar', ['-xzf', archive, '-C', this.path, '--strip-components=1']);
    this.command = join(this.path, 'bin/turnstone');
    return this;
  }

  /** Has npm install a repository that holds the checkout's files as they are now. */
  fromGit(...flags) {
    const repository = this.folder('repository');
    const git = (...words) => execFileSync('git', ['--git-dir', repository, ...words], quietly);
    git('init', '--bare');
    git('--work-tree=.', 'add', '--all');
    git('--work-tree=.', '-c', 'user.name=Test', '-c', 'user.email=', 'commit', '-m', 'All');

    writeFileSync(join(this.path, 'package.json'), '{}');
    // Under `npm run`, the checkout's own .npmrc is in the environment.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name),
      ),
    );
    const words = ['install', '--prefer-offline', '--no-audit', '--prefix', this.path, ...flags];
    execFileSync('npm', [...words, `git+${pathToFileURL(repository)}`], { ...quietly, env });
    this.command = join(this.path, flags.includes('-g') ? 'bin' : 'node_modules/.bin', 'turnstone');
    return this;
  }

  /** Runs the command, and returns its output. */
  run(words, settings = {}) {
    return this.outputOf(this.command, words, settings);
  }

  /** Runs one of the archive's npm scripts, and returns its output. */
  npm(words, settings = {}) {
    const args = ['--prefix', this.path, 'run', '--silent', ...words];
    return this.outputOf('npm', args, settings);
  }

  /** Starts a node on loopback, by default as the Dockerfile does. */
  async start(settings = {}, [command, ...words] = [this.command, 'start']) {
    const port = await freePort();
    const own = { PORT: String(port), LOG_FORMAT: 'json', METRICS_TOKEN };
    const program = this.keep(new Program(command, words, this.shell({ ...own, ...settings })));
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

  /** Not blocking, or the test would miss that a node has closed an idle connection meanwhile. */
  private async outputOf(command, words, settings) {
    return (await promisify(execFile)(command, words, this.shell(settings))).stdout;
  }

  private shell(settings) {
    return { cwd: this.desk, env: { PATH: process.env.PATH, HOME: this.home, ...settings } };
  }

  private folder(name) {
    return mkdirSync(join(this.scratch.path, name), { recursive: true });
  }
}
