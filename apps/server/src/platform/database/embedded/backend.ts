import { setImmediate } from 'node:timers/promises';
import { DurablePGlite } from './durable-pglite';
import { mustOwn, owns, type Ownership } from './ownership';

export interface Home {
  directory: string;
  ownership: Ownership;
}

/** The one session of an embedded PostgreSQL, which speaks the usual wire protocol. */
export interface Backend {
  /** Starts it, unless it runs. True if it had to. */
  start(home: Home): Promise<boolean>;
  /** Answers whole messages. Rejects if PostgreSQL has crashed, or has lost its directory. */
  exchange(messages: Uint8Array): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** A client's first message is the only one that begins with no letter. */
const isStartup = (message: Uint8Array) => message[0] === 0;

/** A backend that runs on the thread of its caller. */
export class LocalBackend implements Backend {
  private running?: { pglite: DurablePGlite; ownership: Ownership; greeting?: Uint8Array };

  /** `settings` are PostgreSQL's, as `name=value`. */
  constructor(private readonly settings: string[] = []) {}

  async start({ directory, ownership }: Home): Promise<boolean> {
    if (this.running?.pglite.crashed === false) return false;
    const pglite = await DurablePGlite.open(directory, () => mustOwn(ownership), this.settings);
    this.running = { pglite, ownership };
    return true;
  }

  async exchange(messages: Uint8Array): Promise<Uint8Array> {
    // Otherwise a run of queries would starve the thread's timers.
    await setImmediate();
    const { running } = this;
    if (!running) throw new Error('The database is not running');
    mustOwn(running.ownership);
    if (!isStartup(messages)) return answer(running.pglite, messages);
    // The session outlives its clients, and would keep a little memory for each that it greeted.
    return (running.greeting ??= await answer(running.pglite, messages));
  }

  async close(): Promise<void> {
    if (!this.running) return;
    const { pglite, ownership } = this.running;
    this.running = undefined;
    if (!owns(ownership)) pglite.abandon(new Error('the directory was taken over'));
    if (!pglite.crashed) await pglite.close();
  }
}

async function answer(pglite: DurablePGlite, messages: Uint8Array): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  // Each part is a view of PostgreSQL's memory, which the next one overwrites.
  const onRawData = (part: Uint8Array) => void parts.push(part.slice());
  await pglite.execProtocolRawStream(messages, { syncToFs: false, onRawData });
  // A small Buffer is part of a larger one, all of which would be copied to another thread.
  return new Uint8Array(Buffer.concat(parts));
}
