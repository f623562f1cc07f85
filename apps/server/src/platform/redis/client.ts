import { Redis } from 'ioredis';

/**
 * socket.io's adapter waits for none of these commands, so one that failed would end the process.
 * They can be lost safely: ioredis subscribes again, and pages resync, once Redis is back.
 */
export class Client extends Redis {
  override publish(channel: string | Buffer, message: string | Buffer): Promise<number> {
    return super.publish(channel, message).catch(() => 0);
  }

  override subscribe(...channels: unknown[]): Promise<unknown> {
    return super.subscribe(...(channels as string[])).catch(() => undefined);
  }

  override psubscribe(...patterns: unknown[]): Promise<unknown> {
    return super.psubscribe(...(patterns as string[])).catch(() => undefined);
  }

  override unsubscribe(...channels: unknown[]): Promise<unknown> {
    return super.unsubscribe(...(channels as string[])).catch(() => undefined);
  }

  override punsubscribe(...patterns: unknown[]): Promise<unknown> {
    return super.punsubscribe(...(patterns as string[])).catch(() => undefined);
  }
}
