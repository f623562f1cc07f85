import { Redis, type RedisOptions } from 'ioredis';

// socket.io's adapter catches no failure of these commands, so one would end the process. They can
// be lost safely: pages resync once Redis is back.

const ignore = () => undefined;

/** The connection for commands, and for the broadcasts that a node sends. */
export class Commands extends Redis {
  /**
   * The adapter waits for this before it tells the node's own sockets. They must hear a step before
   * its move is confirmed, and while Redis is frozen, so it does not wait for Redis.
   */
  override spublish(channel: string | Buffer, message: string | Buffer): Promise<unknown> {
    super.spublish(channel, message).catch(ignore);
    return Promise.resolve();
  }
}

/**
 * The connection on which broadcasts arrive. It subscribes again by its own list, since that of
 * ioredis lacks the rooms that were joined or left while Redis was away.
 */
export class Subscriber extends Redis {
  /** Settles once Redis has confirmed every subscription so far, or the connection is lost. */
  subscribed: Promise<unknown> = Promise.resolve();
  private readonly channels = new Set<string>();

  constructor(url: string, options: Omit<RedisOptions, 'replyMapping'>) {
    super(url, { ...options, autoResubscribe: false });
    this.on('ready', () => this.channels.forEach((channel) => void this.ssubscribe(channel)));
  }

  override ssubscribe(...[channel]: unknown[]): Promise<unknown> {
    this.channels.add(String(channel));
    // Redis answers in order, so the latest stands for all.
    return (this.subscribed = super.ssubscribe(String(channel)).catch(ignore));
  }

  override sunsubscribe(...[channel]: unknown[]): Promise<unknown> {
    this.channels.delete(String(channel));
    return super.sunsubscribe(String(channel)).catch(ignore);
  }
}
