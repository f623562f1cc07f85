import { sameJson, type Typed } from '@turnstone/engine';
import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { atExit } from '../harness/cleanup';

/** The line that a program reads for each decision. */
export interface Question {
  view: object;
  actions: Typed[];
  ms: number;
}

/** A program broke the protocol. The message is all that the user needs to see. */
export class ProgramFault extends Error {}

const LONGEST_LINE = 100_000;
const LONGEST_QUOTE = 200;
/** How long a program has to end by itself once its input is closed. */
const FAREWELL_MS = 1000;
const IS_WINDOWS = process.platform === 'win32';

/** An `exec:` bot: a shell command that answers each line of JSON with one of its own. */
export class BotProgram {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly output: AsyncIterator<string>;
  private readonly ending: Promise<string>;
  private readonly cancelCleanup = atExit(() => this.kill());
  private unread = '';

  constructor(command: string) {
    this.child = spawn(command, {
      shell: true,
      // npm has moved to the project's root, but the command was written for where it was typed.
      cwd: process.env.INIT_CWD,
      // In a process group of its own, so that all that the shell starts can be ended with it.
      detached: !IS_WINDOWS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.output = this.child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    // A program that has stopped reading is found out by its silence.
    this.child.stdin.on('error', () => undefined);
    this.ending = new Promise((resolve) => {
      this.child.on('error', ({ message }) => resolve(`could not be started (${message})`));
      this.child.on('exit', (code, signal) => resolve(`ended with ${signal ?? `status ${code}`}`));
    });
  }

  /** One of the question's actions. Otherwise it throws a `ProgramFault` that has no subject yet. */
  async ask(question: Question, patienceMs: number): Promise<Typed> {
    this.child.stdin.write(`${JSON.stringify(question)}\n`);
    const line = await within(patienceMs, this.nextLine());
    if (line === undefined) {
      throw new ProgramFault(`wrote no line for ${patienceMs / 1000} s. Does it flush its output?`);
    }
    const answer = parse(line);
    const action = question.actions.find((offered) => sameJson(offered, answer));
    if (!action) throw new ProgramFault(`wrote ${quote(line)}, which is not among its actions`);
    return action;
  }

  async end(): Promise<void> {
    this.child.stdin.end();
    await within(FAREWELL_MS, this.ending);
    this.kill();
    this.cancelCleanup();
    this.child.stdout.destroy();
    await this.ending;
  }

  private async nextLine(): Promise<string> {
    while (!this.unread.includes('\n')) {
      if (this.unread.length > LONGEST_LINE) throw new ProgramFault('wrote a line with no end');
      const chunk = await this.output.next();
      if (chunk.done) throw new ProgramFault(`${await this.ending} before it answered`);
      this.unread += chunk.value;
    }
    const line = this.unread.slice(0, this.unread.indexOf('\n'));
    this.unread = this.unread.slice(line.length + 1);
    return line.trim();
  }

  private kill(): void {
    const { pid } = this.child;
    if (pid === undefined) return;
    try {
      if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL');
      else if (this.child.exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    } catch {
      // Nothing is left of the group.
    }
  }
}

/** Nothing if `work` takes longer than that. */
async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  const timer = new AbortController();
  try {
    return await Promise.race([work, sleep(ms, undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new ProgramFault(`wrote ${quote(line)}, which is not JSON`);
  }
}

function quote(line: string): string {
  if (line === '') return 'an empty line';
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
