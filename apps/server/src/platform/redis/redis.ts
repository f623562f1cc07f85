import { Logger } from '@nestjs/common';
import { createAdapter } from '@socket.io/redis-adapter';
import { Subject } from 'rxjs';
import { CannotStart } from '../settings';
import type { Client } from './client';

/** Gives a `Redis`, or null on a site of one node. */
export const REDIS = Symbol('redis');

const RETRY_MS = 200;
const PATIENCE_MS = 1000;
/** A frozen Redis closes no connection, so each is pinged, and given up if it stays silent. */
const PING_EVERY_MS = 1000;
const LONGEST_SILENCE_MS = 3000;

/** The answer doesn't matter: it is silence that ends the connection, with an error. */
function ping(client: Client): void {
  if (client.status === 'ready') client.ping().catch(() => undefined);
}

/**
 * What the nodes of one site share besides their database: broadcasts, presence and rate limits.
 * None of it is the truth, so the site carries on while Redis is away, and after it has forgotten all.
 */
export class Redis {
  /** `prefix` keeps sites apart that use one Redis. */
  static async connect(url: string, prefix: string): Promise<Redis> {
    const { Client } = await import('./client');
    const options = {
      lazyConnect: true,
      retryStrategy: () => RETRY_MS,
      connectTimeout: LONGEST_SILENCE_MS,
      socketTimeout: LONGEST_SILENCE_MS,
    };
    const redis = new Redis(
      // A command that can't be sent now must fail now: moves wait for the rate limit's answer.
      new Client(url, {
        ...options,
        enableOfflineQueue: false,
        maxRetriesPerRequest: 0,
        commandTimeout: PATIENCE_MS,
        enableAutoPipelining: true,
      }),
      new Client(url, options),
      prefix,
    );
    await redis.open();
    return redis;
  }

  /** Broadcasts may have been missed, and are arriving again. */
  readonly recovered = new Subject<void>();
  private readonly logger = new Logger('Redis');
  private lastFailure?: string;
  private pinging?: NodeJS.Timeout;

  private constructor(
    readonly commands: Client,
    private readonly subscriber: Client,
    readonly prefix: string,
  ) {}

  get isUp(): boolean {
    return this.commands.status === 'ready' && this.subscriber.status === 'ready';
  }

  /** For socket.io. */
  adapter() {
    return createAdapter(this.commands, this.subscriber, { key: this.prefix });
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
}
