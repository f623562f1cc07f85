import { Duplex } from 'node:stream';
import type { Backend } from './backend';

/** What pg takes in place of a TCP socket. pg writes whole messages, a query's all at once. */
export class BackendSocket extends Duplex {
  constructor(
    private readonly backend: Backend,
    private readonly beforeConnecting: () => Promise<void>,
  ) {
    super();
  }

  connect(): void {
    this.beforeConnecting().then(
      () => this.emit('connect'),
      (error: unknown) => this.destroy(error as Error),
    );
  }

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    // A small Buffer is part of a larger one, all of which would be copied to another thread.
    const messages = new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk)));
    this.backend.exchange(messages).then((reply) => {
      done();
      this.push(reply);
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  // Replies come unasked, and the rest is for TCP alone.
  override _read = () => undefined;
  setNoDelay = () => this;
  ref = () => this;
  unref = () => this;
}
