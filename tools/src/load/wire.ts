import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

const CHANNEL = 'net.client.socket';

/** Taps the TCP sockets that this process opens from now on, whichever library opens them. */
export class Wire {
  private readonly sockets = new Set<Socket>();

  private readonly tap = (message: unknown) => {
    const { socket } = message as { socket: Socket };
    this.sockets.add(socket);
    socket.once('close', () => this.sockets.delete(socket));
  };

  constructor() {
    subscribe(CHANNEL, this.tap);
  }

  /** Starts counting on the sockets that are open to `port`. Returns a way to read the count. */
  countBytesFrom(port: number): () => number {
    const counted = [...this.sockets].filter(({ remotePort }) => remotePort === port);
    const total = () => counted.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
    const before = total();
    return () => total() - before;
  }

  /** Those that are tapped already can still be counted. */
  tapNoMore(): void {
    unsubscribe(CHANNEL, this.tap);
  }
}
