import type { Problem, Pushes, Reply, Requests } from '@turnstone/contracts';
import { io, type Socket } from 'socket.io-client';
import { ProblemError, type Site } from './api';
import { Store } from './store';

const REPLY_TIMEOUT_MS = 6000;
const RETRY_MS = 2000;
const TRANSPORTS = ['websocket', 'polling'];

export interface ConnectionState {
  status: 'connecting' | 'online' | 'offline' | 'closed';
  /** Why the server refused the last attempt to connect. */
  problem?: Problem;
}

/** One socket to the site, which reconnects whatever ended it. */
export class Connection extends Store<ConnectionState> {
  private readonly socket: Socket;
  private retry?: ReturnType<typeof setTimeout>;

  constructor({ url, token }: Site) {
    super({ status: 'connecting' });
    this.socket = io(url || '/', {
      auth: { token },
      forceNew: true,
      // Polling is for proxies that don't pass WebSockets on.
      transports: TRANSPORTS,
      tryAllTransports: true,
      timeout: REPLY_TIMEOUT_MS,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
    });
    this.socket.on('connect', () => this.update({ status: 'online', problem: undefined }));
    this.socket.on('disconnect', () => this.lost());
    this.socket.on('connect_error', (error: Error & { data?: Problem }) => {
      // A proxy may drop a WebSocket upgrade silently. Then try polling first, which upgrades if it
      // can.
      if (error.message === 'timeout') this.socket.io.opts.transports = TRANSPORTS.toReversed();
      this.lost(error.data);
    });
  }

  /** Asks once. Rejects with a `ProblemError` if refused, and with another error if unanswered. */
  async ask<Name extends keyof Requests>(
    name: Name,
    message: Requests[Name][0],
  ): Promise<Requests[Name][1]> {
    const pending = this.socket.timeout(REPLY_TIMEOUT_MS).emitWithAck<string>(name, message);
    const reply = (await pending) as Reply<Requests[Name][1]>;
    if ('problem' in reply) throw new ProblemError(reply.problem);
    return reply.ok;
  }

  /** Retries until there is an answer, so `message` must be idempotent. */
  async insist<Name extends keyof Requests>(
    name: Name,
    message: Requests[Name][0],
  ): Promise<Requests[Name][1]> {
    for (;;) {
      const { status } = await this.until(
        ({ status }) => status === 'online' || status === 'closed',
      );
      if (status === 'closed') throw new Error('The connection is closed');
      try {
        return await this.ask(name, message);
      } catch (error) {
        if (error instanceof ProblemError) throw error;
      }
    }
  }

  /** Returns a function that stops listening. `connect` fires after every reconnection too. */
  on<Name extends keyof Pushes | 'connect'>(
    name: Name,
    listener: (Pushes & { connect: () => void })[Name],
  ): () => void {
    this.socket.on<string>(name, listener);
    return () => this.socket.off<string>(name, listener);
  }

  /** For after signing in or out, or when the connection may be dead. */
  reconnect(): void {
    if (this.get().status === 'closed') return;
    this.socket.disconnect().connect();
  }

  close(): void {
    this.update({ status: 'closed' });
    clearTimeout(this.retry);
    this.socket.disconnect();
  }

  private lost(problem?: Problem): void {
    if (this.get().status === 'closed') return;
    this.update({ status: 'offline', problem });
    // socket.io does not retry after the server disconnects or refuses it.
    clearTimeout(this.retry);
    if (!this.socket.active) this.retry = setTimeout(() => this.socket.connect(), RETRY_MS);
  }
}
