import { Inject, Injectable } from '@nestjs/common';
import { Refused, tooMany } from '@turnstone/contracts';
import {
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { REDIS, type Redis } from '../redis';
import { SETTINGS, type Settings } from '../settings';

/** How often, in how many seconds. Those for an address are wide, as a whole club may share one. */
export const rates = {
  requestsByPlayer: { points: 1000, duration: 10 },
  requestsByAddress: { points: 1000, duration: 10 },
  signUpsByAddress: { points: 300, duration: 600 },
  guessesByAddress: { points: 200, duration: 600 },
  guessesAtNameFromOnePlace: { points: 10, duration: 600 },
  guessesAtName: { points: 100, duration: 600 },
  renames: { points: 10, duration: 3600 },
  instructions: { points: 100, duration: 10 },
  absences: { points: 10, duration: 600 },
  hints: { points: 30, duration: 60 },
  reviews: { points: 10, duration: 600 },
  exports: { points: 60, duration: 60 },
  downloads: { points: 5, duration: 600 },
  invitations: { points: 30, duration: 600 },
  events: { points: 30, duration: 600 },
  entries: { points: 10, duration: 10 },
  eventChanges: { points: 100, duration: 10 },
  messages: { points: 10, duration: 10 },
  messagesByAddress: { points: 60, duration: 10 },
  outletTests: { points: 10, duration: 600 },
  confirmations: { points: 5, duration: 3600 },
  confirmationsByAddress: { points: 60, duration: 3600 },
  confirmationsToMailbox: { points: 5, duration: 3600 },
  resetRequestsByAddress: { points: 30, duration: 600 },
  resetLinks: { points: 3, duration: 3600 },
  reports: { points: 10, duration: 600 },
} as const;
export type Rate = keyof typeof rates;

@Injectable()
export class RateLimits {
  private readonly limiters = new Map<Rate, RateLimiterAbstract>();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(REDIS) private readonly redis: Redis | null,
  ) {}

  /** Counts one request, for its sender if they are signed in and else for their address. */
  request(playerId: string | undefined, address: string): Promise<void> {
    return playerId
      ? this.spend('requestsByPlayer', playerId)
      : this.spend('requestsByAddress', address);
  }

  async spend(rate: Rate, key: string): Promise<void> {
    try {
      await this.limiter(rate).consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      throw tooMany('too-many-requests', `too many attempts: try again in ${seconds} s`, seconds);
    }
  }

  /** Like `spend`, for a limit that the sender must not learn of. */
  async allows(rate: Rate, key: string): Promise<boolean> {
    try {
      await this.spend(rate, key);
      return true;
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  async refund(rate: Rate, key: string): Promise<void> {
    await this.limiter(rate).reward(key);
  }

  private limiter(rate: Rate): RateLimiterAbstract {
    const known = this.limiters.get(rate);
    if (known) return known;
    const { points, duration } = rates[rate];
    const scale = rate.endsWith('ByAddress') ? this.settings.ADDRESS_LIMIT_SCALE : 1;
    const limit = { points: points * scale, duration };
    const own = new RateLimiterMemory(limit);
    // While Redis is away, each node counts for itself.
    const limiter = this.redis
      ? new RateLimiterRedis({
          ...limit,
          storeClient: this.redis.commands,
          keyPrefix: `${this.redis.prefix}:${rate}`,
          insuranceLimiter: own,
        })
      : own;
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
