import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import type { MessageMappingProperties } from '@nestjs/websockets';
import { limits } from '@turnstone/contracts';
import type { Server, ServerOptions, Socket } from 'socket.io';
import type { Redis } from '../nodes/redis';
import { logFailure } from '../problems/explain';
import type { Settings } from '../settings';
import { hasOwnOrigin } from './origin';

type Acknowledge = (reply: unknown) => void;

export class SocketAdapter extends IoAdapter {
  private lastBound?: string;

  constructor(
    app: INestApplication,
    private readonly settings: Settings,
    private readonly redis: Redis | null,
  ) {
    super(app);
  }

  /** Nest asks once for each gateway, one after the other, although it tells them all of the first. */
  override bindClientDisconnect(socket: Socket, callback: (reason: string) => void): void {
    if (socket.id !== this.lastBound) socket.on('disconnect', callback);
    this.lastBound = socket.id;
  }

  /** Nest's own builds a stream for each kind of message and each socket, which is most of a socket's memory. */
  override bindMessageHandlers(socket: Socket, handlers: MessageMappingProperties[]): void {
    let underWay = 0;
    for (const { message, callback } of handlers) {
      socket.on(message as string, (...sent: unknown[]) => {
        const acknowledge =
          typeof sent.at(-1) === 'function' ? (sent.pop() as Acknowledge) : undefined;
        if (underWay >= limits.messagesUnderWay) socket.disconnect(true);
        if (!socket.connected) return;
        underWay++;
        // A refusal has been sent by the time that this resolves, with nothing.
        Promise.resolve(callback(sent[0], acknowledge))
          .then((reply: unknown) => reply && acknowledge?.(reply))
          .catch(logFailure)
          .finally(() => underWay--);
      });
    }
  }

  override createIOServer(port: number): Server {
    const options: Partial<ServerOptions> = {
      ...(this.redis && { adapter: this.redis.adapter() }),
      serveClient: false,
      maxHttpBufferSize: limits.messageBytes,
      // Both ends notice a silent connection within the sum of these, and outlast a stall of the second.
      pingInterval: 4500,
      pingTimeout: 5000,
      connectTimeout: 10_000,
      allowRequest: (request, answer) => answer(null, hasOwnOrigin(request, this.settings)),
    };
    return super.createIOServer(port, options as ServerOptions);
  }
}
