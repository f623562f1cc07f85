import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { atExit } from './cleanup';
import { waitFor } from './timeouts';
import { cpuSecondsOf } from './proc';

const OUTPUT_KEPT = 1_000_000;

export interface ProgramOptions extends SpawnOptions {
  /** Passes its standard error on to ours. */
  showErrors?: boolean;
  /** The signal that ends it and its children, if it is still running when we exit. */
  lastSignal?: NodeJS.Signals;
}

/** A child process and its output. It is killed when this process exits. */
export class Program {
  output = '';
  /** The exit code or signal, once there is one. */
  ending: number | string | undefined;
  private readonly child: ChildProcess;

  constructor(command: string, args: string[], options: ProgramOptions = {}) {
    const { showErrors, lastSignal = 'SIGKILL', ...spawning } = options;
    // Pipes, because a full disk would silence a log file.
    this.child = spawn(command, args, { ...spawning, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => this.keep(text));
    }
    if (showErrors) this.child.stderr?.on('data', (text: string) => process.stderr.write(text));
    this.child.on(
      'close',
      atExit(() => this.child.kill(lastSignal)),
    );
    this.child.on('error', ({ message }) => (this.ending = message));
    this.child.on('close', (code, signal) => (this.ending ??= code ?? String(signal)));
  }

  get pid(): number {
    return Number(this.child.pid);
  }

  get running(): boolean {
    return this.ending === undefined;
  }

  /** Includes its children's CPU time. */
  cpuSeconds(): number {
    if (!this.running) throw new Error(`A program that was being measured ${this.describe()}`);
    return cpuSecondsOf(this.pid);
  }

  /** Fails if the program ends without printing `text`. */
  async says(text: string): Promise<void> {
    await waitFor(`"${text}"`, () => this.output.includes(text) || !this.running);
    if (!this.output.includes(text)) throw new Error(`Expected "${text}", not:\n${this.output}`);
  }

  describe(): string {
    const state = this.running ? 'is running' : `ended with ${String(this.ending)}`;
    return `${state}, and last printed:\n${this.output.slice(-2000)}`;
  }

  signal(name: NodeJS.Signals): void {
    this.child.kill(name);
  }

  async end(signal: NodeJS.Signals): Promise<void> {
    this.signal(signal);
    await this.ended();
  }

  async ended(): Promise<Program['ending']> {
    await waitFor('a program to end', () => !this.running);
    return this.ending;
  }

  private keep(text: string): void {
    this.output += text;
    if (this.output.length > 2 * OUTPUT_KEPT) this.output = this.output.slice(-OUTPUT_KEPT);
  }
}
