import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import type { MessageMappingProperties } from '@nestjs/websockets';
import { limits } from '@turnstone/contracts';
import type { Server, ServerOptions, Socket } from 'socket.io';
import { hasOwnOrigin } from '../http';
import type { Redis } from '../redis';
import type { Settings } from '../settings';
import { Dispatcher } from './dispatcher';
import { forgetSentPackets } from './sent-packets';

/** Nest adds a listener for each gateway, and past ten Node would warn of a leak. */
const MOST_LISTENERS = 50;

export class SocketAdapter extends IoAdapter {
  private readonly dispatchers = new WeakMap<Socket, Dispatcher>();
  private readonly followed = new WeakSet<Socket>();

  constructor(
    app: INestApplication,
    private readonly settings: Settings,
    private readonly redis: Redis | null,
  ) {
    super(app);
  }

  /** Nest's own builds streams for each kind of message on each socket, which more than doubles a node's memory. */
  override bindMessageHandlers(socket: Socket, handlers: MessageMappingProperties[]): void {
    if (handlers.length === 0) return;
    const dispatcher = this.dispatchers.get(socket) ?? new Dispatcher(socket);
    this.dispatchers.set(socket, dispatcher);
    dispatcher.addGateway(handlers);
  }

  /** Nest asks once for each gateway, but any one callback tells them all. The rest would take 3 KB a socket. */
  override bindClientDisconnect(socket: Socket, callback: (reason: string) => void): void {
    if (this.followed.has(socket)) return;
    this.followed.add(socket);
    socket.on('disconnect', callback);
  }

  override createIOServer(port: number): Server {
    const options: Partial<ServerOptions> = {
      ...(this.redis && { adapter: this.redis.adapter }),
      serveClient: false,
      maxHttpBufferSize: limits.messageBytes,
      // Both ends notice a dead connection within the sum of these. A stall shorter than the timeout drops nobody.
      pingInterval: 4500,
      pingTimeout: 5000,
      connectTimeout: 10_000,
      allowRequest: (request, answer) => answer(null, hasOwnOrigin(request, this.settings)),
    };
    const server = super.createIOServer(port, options as ServerOptions);
    server.sockets.setMaxListeners(MOST_LISTENERS);
    forgetSentPackets(server);
    return server;
  }
}
