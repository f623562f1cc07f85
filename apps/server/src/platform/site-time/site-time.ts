import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Subject, Subscription } from 'rxjs';
import { Clock } from '../clock';
import { Database } from '../database';
import { PULSE_MS, Stalls } from './stalls';
import { storeBeat, type Uptime } from './uptime.repository';

const BEAT_MS = 2000;
/** After an outage, pages need a moment to reconnect. That is not the players' time either. */
export const RETURN_MS = 5000;

/**
 * Time that stands still while the site or its database is down, or stalls. Every deadline is in site
 * time, so an outage costs nobody anything, and no table needs mending after one.
 */
@Injectable()
export class SiteTime implements OnModuleInit, OnModuleDestroy {
  /** The total downtime, whenever a stall of this node has added to it. */
  readonly stalled = new Subject<number>();
  private uptime: Uptime = { aliveAt: 0, downtime: 0 };
  /** Whether the site may have been down since `aliveAt`. */
  private interrupted = true;
  private readonly stalls: Stalls;
  private readonly timers = new Subscription();

  constructor(
    private readonly clock: Clock,
    private readonly database: Database,
  ) {
    this.stalls = new Stalls(clock);
  }

  async onModuleInit(): Promise<void> {
    await this.beat();
    this.timers.add(this.clock.every(BEAT_MS, () => this.beat()));
    this.timers.add(
      this.clock.every(PULSE_MS, () => {
        this.leaveOutStall();
        this.stalls.pulse();
      }),
    );
  }

  onModuleDestroy(): void {
    this.timers.unsubscribe();
  }

  now(): number {
    const now = this.clock.now();
    this.leaveOutStall(now);
    const { aliveAt, downtime } = this.uptime;
    return (this.isDown(now) ? aliveAt : Math.max(now, aliveAt)) - downtime;
  }

  /** Stands still if `commit` is late, since the next player's clock runs before they are told. */
  async during<Value>(commit: () => Promise<Value>): Promise<Value> {
    const end = this.stalls.commitBegins();
    try {
      return await commit();
    } finally {
      this.leaveOutStall();
      end();
    }
  }

  /** Takes over another node's total downtime, without waiting for the next beat. */
  follow(downtime: number): void {
    this.uptime.downtime = Math.max(this.uptime.downtime, downtime);
  }

  /** Refuses while the database can't be read, or has not yet taken a write since it failed one. */
  async mustBeRunning(): Promise<void> {
    await (this.interrupted ? this.beat() : this.database.prisma.uptime.count());
  }

  private isDown(now: number): boolean {
    return this.interrupted || now - this.uptime.aliveAt > this.clock.longestSilenceMs;
  }

  /** In an outage and just after one, site time stands still already. */
  private leaveOutStall(now = this.clock.now()): void {
    const stallMs = Math.min(this.stalls.take(now), now - this.uptime.aliveAt);
    if (stallMs > 0 && !this.isDown(now)) this.stalled.next((this.uptime.downtime += stallMs));
  }

  /**
   * Reports that the site is up. A long gap since any node last did so was an outage, and so is a
   * wall clock that was put back. Site time then stays where it was until pages have returned.
   */
  private async beat(): Promise<void> {
    const now = this.clock.now();
    this.leaveOutStall(now);
    const longestGap = this.interrupted ? BEAT_MS : this.clock.longestSilenceMs;
    const beat = { now, longestGap, downtime: this.uptime.downtime, resumeAt: now + RETURN_MS };
    try {
      const uptime = await storeBeat(this.database.sql, beat);
      // A stall may have been counted while the database was answering.
      this.follow(uptime.downtime);
      [this.uptime.aliveAt, this.interrupted] = [uptime.aliveAt, false];
    } catch (error) {
      this.interrupted = true;
      throw error;
    }
  }
}
