import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import { limits } from '@turnstone/contracts';
import type { Server, ServerOptions } from 'socket.io';
import type { Redis } from '../nodes/redis';
import type { Settings } from '../settings';
import { hasOwnOrigin } from './origin';

export class SocketAdapter extends IoAdapter {
  constructor(
    app: INestApplication,
    private readonly settings: Settings,
    private readonly redis: Redis | null,
  ) {
    super(app, { maxConcurrentMessages: 20, maxWaitingMessages: 500 });
  }

  override createIOServer(port: number): Server {
    const options: Partial<ServerOptions> = {
      ...(this.redis && { adapter: this.redis.adapter() }),
      serveClient: false,
      maxHttpBufferSize: limits.messageBytes,
      // Both ends notice a silent connection within the sum of these.
      pingInterval: 4000,
      pingTimeout: 4000,
      connectTimeout: 10_000,
      allowRequest: (request, answer) => answer(null, hasOwnOrigin(request, this.settings)),
    };
    return super.createIOServer(port, options as ServerOptions);
  }
}
