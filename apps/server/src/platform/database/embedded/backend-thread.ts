import { Piscina } from 'piscina';
import type { Backend, Home } from './backend';

/** A backend in a thread of its own, so that no query or sync holds up the thread that takes moves. */
export class BackendThread implements Backend {
  private readonly thread = new Piscina({
    filename: new URL('database-worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    // A thread that dies is replaced, and to its client that is a crash like any other.
  }).on('error', () => undefined);

  start(home: Home): Promise<boolean> {
    return this.thread.run(home, { name: 'start' }) as Promise<boolean>;
  }

  exchange(messages: Uint8Array): Promise<Uint8Array> {
    return this.thread.run(messages, { name: 'exchange' }) as Promise<Uint8Array>;
  }

  async close(): Promise<void> {
    await this.thread.run(null, { name: 'close' }).finally(() => this.thread.destroy());
  }
}
