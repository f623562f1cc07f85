import { Injectable } from '@nestjs/common';
import { DAY_MS, deadlineOf, HOUR_MS, MINUTE_MS, type TableSummary } from '@turnstone/contracts';
import { Clock, Sweeper } from '../../platform/clock';
import { Database, dueBy, dueFrom, type Prisma } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { ListingService } from '../../tables';
import { NotificationsGateway } from './notifications.gateway';

export const REMINDER_SWEEP_MS = MINUTE_MS;
const LARGEST_SWEEP = 200;

/** A reminder comes with a quarter of the time left, or a day if that is less. */
const leadFor = (days: number) => Math.min(DAY_MS, (days * DAY_MS) / 4);

/** Turns a notice of a turn into a reminder as its deadline nears. */
@Injectable()
export class Reminders {
  constructor(
    private readonly database: Database,
    private readonly listing: ListingService,
    private readonly pages: NotificationsGateway,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    sweeper: Sweeper,
  ) {
    sweeper.every(REMINDER_SWEEP_MS, () => this.sweep());
  }

  /** For a deadline that is not a clock's: reminds those whose turn it is at these tables. */
  remindAt(tableIds: string[]): Promise<void> {
    return this.remind({ tableId: { in: tableIds }, kind: 'turn' });
  }

  private async sweep(): Promise<void> {
    const { notification } = this.database.prisma;
    const now = this.time.now();
    const due = await notification.findMany({
      where: { remindAt: dueBy(now) },
      orderBy: { remindAt: 'asc' },
      take: LARGEST_SWEEP,
    });
    const tables = await this.listing.summaries(due.flatMap(({ tableId }) => tableId ?? []));
    for (const { id, playerId, tableId } of due) {
      const table = tables.find((candidate) => candidate.id === tableId);
      const at = table && reminderTime(table, playerId, now);
      // If another node was quicker, this matches nothing.
      const where = { id, remindAt: dueBy(now) };
      if (at === undefined || at > now) {
        // Coming back early from days away brings a deadline forward, so it is looked at again.
        const remindAt = at === undefined ? null : dueFrom(Math.min(at, now + 3 * HOUR_MS));
        await notification.updateMany({ where, data: { remindAt } });
        continue;
      }
      await this.remind(where);
    }
  }

  private async remind(where: Prisma.NotificationWhereInput): Promise<void> {
    const [at, dueAt] = [new Date(this.clock.now()), dueFrom(this.time.now())];
    const reminded = await this.database.prisma.notification.updateManyAndReturn({
      where,
      data: { kind: 'reminder', read: false, at, dueAt, remindAt: null },
    });
    this.pages.tell(reminded.map(({ playerId }) => playerId));
  }
}

/** Nothing if no clock of the player's runs, or it has run out. */
function reminderTime(table: TableSummary, playerId: string, now: number): number | undefined {
  const deadline = deadlineOf(table, playerId);
  if (table.clock.kind !== 'correspondence' || deadline === undefined || deadline <= now)
    return undefined;
  return deadline - leadFor(table.clock.days);
}
