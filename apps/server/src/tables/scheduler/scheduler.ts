import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { nextScheduledStep } from '@turnstone/table';
import { merge } from 'rxjs';
import { Clock, Sweeper } from '../../platform/clock';
import { Database, dueBy } from '../../platform/database';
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

  constructor(
    private readonly database: Database,
    private readonly scheduled: ScheduledSteps,
    private readonly seating: SeatingService,
    private readonly hooks: TableHooks,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly sweeper: Sweeper,
  ) {
    sweeper.every(SWEEP_MS, () => this.sweep());
  }

  onApplicationBootstrap(): void {
    const { BOT_PAUSE_MS } = this.settings;
    merge(this.hooks.steps, this.hooks.revised).subscribe(({ table }) => {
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
    for (const cancel of this.timers.values()) cancel();
  }

  private set(tableId: string, dueAt = Infinity): void {
    this.timers.get(tableId)?.();
    this.timers.delete(tableId);
    const delay = dueAt - this.time.now();
    if (this.sweeper.hasStopped || delay > SWEEP_MS) return;
    const fire = () => {
      this.timers.delete(tableId);
      // A timer can fire a millisecond early.
      if (this.time.now() < dueAt) this.set(tableId, dueAt);
      else return this.scheduled.attend(tableId).catch(logFailure);
    };
    this.timers.set(tableId, this.clock.after(Math.max(0, delay), fire));
  }

  private async sweep(): Promise<void> {
    const due = await this.database.prisma.table.findMany({
      where: { dueAt: dueBy(this.time.now()), status: { not: 'finished' } },
      select: { id: true, status: true, seq: true },
      orderBy: { dueAt: 'desc' },
      take: LARGEST_SWEEP,
    });
    await Promise.all(
      due.map(({ id, status, seq }) =>
        (status === 'open'
          ? this.seating.expire(id)
          : this.scheduled.attendOrReschedule(id, seq)
        ).catch(logFailure),
      ),
    );
  }
}
