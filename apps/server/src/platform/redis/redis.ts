import { Logger } from '@nestjs/common';
import { Subject } from 'rxjs';
import { CannotStart } from '../settings';
import type { Commands, Subscriber } from './clients';
import type { shardedAdapter } from './rooms';

/** Gives a `Redis`, or null on a site of one node. */
export const REDIS = Symbol('redis');

const RETRY_MS = 200;
const PATIENCE_MS = 1000;
/** A frozen Redis closes no connection, so each is pinged, and given up if it stays silent. */
const PING_EVERY_MS = 1000;
const LONGEST_SILENCE_MS = 3000;

/** The answer doesn't matter: it is silence that ends the connection, with an error. */
function ping(client: Commands | Subscriber): void {
  if (client.status === 'ready') client.ping().catch(() => undefined);
}

/**
 * What the nodes of one site share besides their database: broadcasts, presence and rate limits.
 * None of it is the truth, so the site carries on while Redis is away, and after it has forgotten all.
 */
export class Redis {
  /** `prefix` keeps sites apart that use one Redis. */
  static async connect(url: string, prefix: string): Promise<Redis> {
    const { Commands, Subscriber } = await import('./clients');
    const { shardedAdapter } = await import('./rooms');
    const options = {
      lazyConnect: true,
      retryStrategy: () => RETRY_MS,
      connectTimeout: LONGEST_SILENCE_MS,
      socketTimeout: LONGEST_SILENCE_MS,
      // A command that can't be sent now must fail now: moves and new sockets wait for answers.
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
    };
    const commands = new Commands(url, {
      ...options,
      commandTimeout: PATIENCE_MS,
      enableAutoPipelining: true,
    });
    const subscriber = new Subscriber(url, options);
    const adapter = shardedAdapter(commands, subscriber, prefix);
    const redis = new Redis(commands, subscriber, adapter, prefix);
    await redis.open();
    await redis.mustHaveShardChannels();
    return redis;
  }

  /** Broadcasts may have been missed, and are arriving again. */
  readonly recovered = new Subject<void>();
  /** How many broadcasts have reached this node, its own included, by whom they were sent to. */
  readonly messagesRead = { room: 0, all: 0 };
  private readonly logger = new Logger('Redis');
  private lastFailure?: string;
  private pinging?: NodeJS.Timeout;

  private constructor(
    readonly commands: Commands,
    private readonly subscriber: Subscriber,
    /** For socket.io. */
    readonly adapter: ReturnType<typeof shardedAdapter>,
    readonly prefix: string,
  ) {
    const toAll = Buffer.from(`${prefix}#/#`);
    subscriber.on('smessageBuffer', (channel: Buffer) => {
      this.messagesRead[toAll.equals(channel) ? 'all' : 'room']++;
    });
  }

  get isUp(): boolean {
    return this.commands.status === 'ready' && this.subscriber.status === 'ready';
  }

  close(): void {
    clearInterval(this.pinging);
    this.commands.disconnect();
    this.subscriber.disconnect();
  }

  private async open(): Promise<void> {
    const clients = [this.commands, this.subscriber];
    let isOpen = false;
    for (const client of clients) {
      client.on('error', ({ message, name }: Error) => {
        if (isOpen && this.lastFailure === undefined)
          this.logger.warn(`Redis is away: ${message || name}`);
        this.lastFailure = message || name;
      });
      client.on('ready', () => {
        if (!isOpen || !this.isUp) return;
        this.logger.warn('Redis is back');
        this.lastFailure = undefined;
        this.recovered.next();
      });
    }
    try {
      await Promise.all(clients.map((client) => client.connect()));
      isOpen = true;
      this.pinging = setInterval(() => clients.forEach(ping), PING_EVERY_MS);
    } catch (error) {
      this.close();
      throw new CannotStart(
        `Redis at REDIS_URL does not answer: ${this.lastFailure ?? String(error)}`,
      );
    }
  }

  private async mustHaveShardChannels(): Promise<void> {
    await this.commands.call('SPUBLISH', this.prefix, '').catch((error: unknown) => {
      this.close();
      throw new CannotStart(
        `Redis at REDIS_URL must be version 7 or later, and allow SPUBLISH. It says: ${String(error)}`,
      );
    });
  }
}
