import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import { limits } from '@turnstone/contracts';
import type { Server, ServerOptions } from 'socket.io';
import { hasOwnOrigin } from '../http';
import type { Redis } from '../redis';
import type { Settings } from '../settings';

export class SocketAdapter extends IoAdapter {
  constructor(
    app: INestApplication,
    private readonly settings: Settings,
    private readonly redis: Redis | null,
  ) {
    super(app, { maxConcurrentMessages: limits.messagesUnderWay, maxWaitingMessages: 0 });
  }

  override createIOServer(port: number): Server {
    const options: Partial<ServerOptions> = {
      ...(this.redis && { adapter: this.redis.adapter() }),
      serveClient: false,
      maxHttpBufferSize: limits.messageBytes,
      // Both ends notice a dead connection within the sum of these. A stall shorter than the timeout drops nobody.
      pingInterval: 4500,
      pingTimeout: 5000,
      connectTimeout: 10_000,
      allowRequest: (request, answer) => answer(null, hasOwnOrigin(request, this.settings)),
    };
    return super.createIOServer(port, options as ServerOptions);
  }
}
