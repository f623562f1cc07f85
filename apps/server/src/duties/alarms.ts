import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { Database } from '../database/database';
import { SeatingService } from '../lobby/seating.service';
import { logFailure } from '../problems/explain';
import { SETTINGS, type Settings } from '../settings';
import { nextDuty } from '../tables/rulings/duties';
import { TableNews } from '../tables/table-news';
import { Clock } from '../time/clock';
import { SiteTime } from '../time/site-time';
import { DutiesService } from './duties.service';

const SWEEP_MS = 2000;
const LARGEST_SWEEP = 500;

/**
 * Wakes tables when something is due there. What is due is a column, which is swept, so a restart
 * forgets nothing. Timers only make the duties of the next moments punctual.
 */
@Injectable()
export class Alarms implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly timers = new Map<string, () => void>();
  private stopSweeping?: () => void;
  private stopped = false;

  constructor(
    private readonly database: Database,
    private readonly duties: DutiesService,
    private readonly seating: SeatingService,
    private readonly news: TableNews,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    const { BOT_PAUSE_MS } = this.settings;
    this.news.steps.subscribe(({ table }) => {
      const duty = nextDuty(table, BOT_PAUSE_MS);
      this.set(table.id, duty?.at);
      if (duty?.type === 'bot-move') void this.duties.thinkAhead(table, duty.seat);
    });
    this.news.seating.subscribe(({ table }) => {
      const botStarts = table?.toAct.some((seat) => table.seats[seat]?.kind === 'bot');
      if (table && botStarts) this.set(table.id, this.time.now() + BOT_PAUSE_MS);
    });
    this.stopSweeping = this.clock.every(SWEEP_MS, () => this.sweep().catch(logFailure));
  }

  onModuleDestroy(): void {
    this.stopped = true;
    this.stopSweeping?.();
    for (const cancel of this.timers.values()) cancel();
  }

  private set(tableId: string, dueAt = Infinity): void {
    this.timers.get(tableId)?.();
    this.timers.delete(tableId);
    const delay = dueAt - this.time.now();
    if (this.stopped || delay > SWEEP_MS) return;
    const ring = () => {
      this.timers.delete(tableId);
      // A timer can ring a millisecond early.
      if (this.time.now() < dueAt) this.set(tableId, dueAt);
      else return this.duties.attend(tableId).catch(logFailure);
    };
    this.timers.set(tableId, this.clock.after(Math.max(0, delay), ring));
  }

  private async sweep(): Promise<void> {
    const due = await this.database.ask<{ id: string; status: string; seq: number }>`
      SELECT id, status::text, seq FROM "Table"
      WHERE "dueAt" <= ${this.time.now()} AND status <> 'finished'
      ORDER BY "dueAt" DESC LIMIT ${LARGEST_SWEEP}`;
    await Promise.all(
      due.map(({ id, status, seq }) =>
        (status === 'open' ? this.seating.expire(id) : this.duties.attend(id, seq)).catch(
          logFailure,
        ),
      ),
    );
  }
}
