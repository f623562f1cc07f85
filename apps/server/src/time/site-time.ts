import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database';
import { logFailure } from '../problems/explain';
import { Clock } from './clock';

const BEAT_MS = 2000;
/** After an outage, pages need a moment to reconnect. That is not the players' time either. */
export const RETURN_MS = 5000;

interface Uptime {
  /** The wall time that is accounted for. After an outage it lies a moment ahead. */
  aliveAt: number;
  downtime: number;
}

/**
 * Time that stands still while the site or its database is down. Every deadline is in site time, so
 * an outage costs nobody anything, and no table needs mending after one.
 */
@Injectable()
export class SiteTime implements OnModuleInit, OnModuleDestroy {
  private uptime: Uptime = { aliveAt: 0, downtime: 0 };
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
    const { aliveAt, downtime } = this.uptime;
    const down = this.interrupted || now - aliveAt > this.clock.longestSilenceMs;
    return (down ? aliveAt : Math.max(now, aliveAt)) - downtime;
  }

  /** Refuses while the database can't be read, or has not yet taken a write since it failed one. */
  async mustBeRunning(): Promise<void> {
    await (this.interrupted ? this.beat() : this.database.prisma.uptime.count());
  }

  /**
   * Reports that the site is up. A long gap since any node last did so was an outage, and so is a
   * wall clock that was put back. Site time then stays where it was until pages have returned.
   */
  private async beat(): Promise<void> {
    const now = this.clock.now();
    const longestGap = this.interrupted ? BEAT_MS : this.clock.longestSilenceMs;
    const resumeAt = now + RETURN_MS;
    try {
      const [uptime] = await this.database.prisma.$queryRaw<[Uptime]>`
        INSERT INTO "Uptime" AS known (id, "aliveAt", downtime) VALUES (1, ${now}, 0)
        ON CONFLICT (id) DO UPDATE SET ("aliveAt", downtime) = (
          SELECT
            CASE WHEN outage THEN "resumeAt" ELSE greatest(known."aliveAt", excluded."aliveAt") END,
            known.downtime + CASE WHEN outage THEN "resumeAt" - known."aliveAt" ELSE 0 END
          FROM (SELECT
            ${resumeAt}::float8 AS "resumeAt",
            known."aliveAt" NOT BETWEEN ${now - longestGap}::float8 AND ${resumeAt}::float8 AS outage
          ) AS gap)
        RETURNING "aliveAt", downtime`;
      [this.uptime, this.interrupted] = [uptime, false];
    } catch (error) {
      this.interrupted = true;
      throw error;
    }
  }
}
