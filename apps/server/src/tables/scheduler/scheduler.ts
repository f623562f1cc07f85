import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { nextScheduledStep } from '@turnstone/table';
import { Clock, Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { SETTINGS, type Settings } from '../../platform/settings';
import { SiteTime } from '../../platform/site-time';
import { TableHooks } from '../hooks';
import { SeatingService } from '../seating/seating.service';
import { ScheduledSteps } from './scheduled-steps';

const SWEEP_MS = 2000;
const LARGEST_SWEEP = 500;

/**
 * Runs what is due at a table. The time for it is stored with the table and swept, so a restart
 * forgets nothing. Timers are only for punctuality, when that time comes before the next sweep.
 */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly timers = new Map<string, () => void>();
  private stopped = false;

  constructor(
    private readonly database: Database,
    private readonly scheduled: ScheduledSteps,
    private readonly seating: SeatingService,
    private readonly hooks: TableHooks,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    @Inject(SETTINGS) private readonly settings: Settings,
    sweeper: Sweeper,
  ) {
    sweeper.every(SWEEP_MS, () => this.sweep());
  }

  onApplicationBootstrap(): void {
    const { BOT_PAUSE_MS } = this.settings;
    this.hooks.steps.subscribe(({ table }) => {
      const step = nextScheduledStep(table, BOT_PAUSE_MS);
      this.set(table.id, step?.at);
      if (step?.type === 'bot-move') void this.scheduled.thinkAhead(table, step.seat);
    });
    this.hooks.seating.subscribe(({ table }) => {
      const botStarts = table?.toAct.some((seat) => table.seats[seat]?.kind === 'bot');
      if (table && botStarts) this.set(table.id, this.time.now() + BOT_PAUSE_MS);
    });
  }

  onModuleDestroy(): void {
    this.stopped = true;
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
      else return this.scheduled.attend(tableId).catch(logFailure);
    };
    this.timers.set(tableId, this.clock.after(Math.max(0, delay), ring));
  }

  private async sweep(): Promise<void> {
    const due = await this.database.sql<{ id: string; status: string; seq: number }>`
      SELECT id, status::text, seq FROM "Table"
      WHERE "dueAt" <= ${this.time.now()} AND status <> 'finished'
      ORDER BY "dueAt" DESC LIMIT ${LARGEST_SWEEP}`;
    await Promise.all(
      due.map(({ id, status, seq }) =>
        (status === 'open' ? this.seating.expire(id) : this.scheduled.attend(id, seq)).catch(
          logFailure,
        ),
      ),
    );
  }
}
