import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database';
import { logFailure } from '../problems/explain';
import { Clock } from './clock';

const BEAT_MS = 2000;
/** After an outage, pages need a moment to reconnect. That is not the players' time either. */
export const RETURN_MS = 5000;

/**
 * Time that stands still while the site or its database is down. Every deadline is in site time, so
 * an outage costs nobody anything, and no table needs mending after one. It steps back a little
 * after an outage, which is in the players' favour.
 */
@Injectable()
export class SiteTime implements OnModuleInit, OnModuleDestroy {
  private aliveAt = 0;
  private downtime = 0;
  /** Whether the site may have been down since `aliveAt`. */
  private interrupted = true;
  private stopBeating?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly database: Database,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.beat();
    this.stopBeating = this.clock.every(BEAT_MS, () => this.beat().catch(logFailure));
  }

  onModuleDestroy(): void {
    this.stopBeating?.();
  }

  now(): number {
    const now = this.clock.now();
    const down = this.interrupted || now - this.aliveAt > this.clock.longestSilenceMs;
    return (down ? this.aliveAt : now) - this.downtime;
  }

  /** Refuses while the database can't be read, or has not yet taken a write since it failed one. */
  async mustBeRunning(): Promise<void> {
    await (this.interrupted ? this.beat() : this.database.prisma.uptime.count());
  }

  /** Reports that the site is up. The gap since any node last did so may turn out to be downtime. */
  private async beat(): Promise<void> {
    const now = this.clock.now();
    const longestGap = this.interrupted ? BEAT_MS : this.clock.longestSilenceMs;
    try {
      const [{ downtime }] = await this.database.prisma.$queryRaw<[{ downtime: number }]>`
        INSERT INTO "Uptime" AS known (id, "aliveAt", downtime) VALUES (1, ${now}, 0)
        ON CONFLICT (id) DO UPDATE SET
          "aliveAt" = excluded."aliveAt",
          downtime = known.downtime + CASE
            WHEN excluded."aliveAt" - known."aliveAt" > ${longestGap}::float8
            THEN excluded."aliveAt" - known."aliveAt" + ${RETURN_MS}::float8
            ELSE 0 END
        RETURNING downtime`;
      [this.aliveAt, this.downtime, this.interrupted] = [now, downtime, false];
    } catch (error) {
      this.interrupted = true;
      throw error;
    }
  }
}
