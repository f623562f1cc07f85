import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { waitFor } from './patience';

/** A process of the harness's own, and all that it has printed. */
export class Program {
  output = '';
  /** The exit code or signal, once there is one. */
  ending: number | string | undefined;
  private readonly child: ChildProcess;

  constructor(command: string, args: string[], options: SpawnOptions) {
    // Pipes, because a full disk would silence a log file.
    this.child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    }
    this.child.on('error', ({ message }) => (this.ending = message));
    this.child.on('close', (code, signal) => (this.ending ??= code ?? String(signal)));
  }

  get pid(): number {
    return Number(this.child.pid);
  }

  get running(): boolean {
    return this.ending === undefined;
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

  async end(signal: NodeJS.Signals): Promise<void> {
    this.child.kill(signal);
    await waitFor(`the end after ${signal}`, () => !this.running);
  }
}
