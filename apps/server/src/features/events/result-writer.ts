import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Result } from '@turnstone/contracts';
import type { NewStep } from '@turnstone/table';
import { Clock } from '../../platform/clock';
import { lockRows, type Queries } from '../../platform/database';
import { TableHooks } from '../../tables';
import { EventStore } from './event-store';
import { absenteesAfter, placingAfter } from './placing';

/** Stores a table's places in the same commit as its last step, so that none is lost or counted twice. */
@Injectable()
export class ResultWriter implements OnModuleInit {
  constructor(
    private readonly hooks: TableHooks,
    private readonly store: EventStore,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.hooks.inStepCommit((step) => {
      const [{ event }, { result }] = [step.table, step.table.position];
      return event && result ? (queries) => this.write(queries, event.id, step, result) : undefined;
    });
    this.hooks.steps.subscribe(({ table }) => {
      if (table.event && table.position.result) this.store.changed.next(table.event.id);
    });
  }

  private async write(queries: Queries, eventId: string, step: NewStep, result: Result) {
    await lockRows(queries, 'Event', [eventId]);
    await queries.pairing.updateMany({
      where: { tableId: step.table.id },
      data: { endedAt: new Date(this.clock.now()), placing: placingAfter(step, result) },
    });
    const absentees = absenteesAfter(step);
    if (absentees.length > 0) {
      await queries.entrant.updateMany({
        where: { eventId, playerId: { in: absentees }, out: null },
        data: { out: 'absent' },
      });
    }
    // Only a round's last result changes what is due, and settling reads the whole event.
    if (await queries.pairing.count({ where: { eventId, endedAt: null } })) {
      await queries.event.updateMany({
        where: { id: eventId },
        data: { revision: { increment: 1 } },
      });
    } else await this.store.settle(queries, eventId);
  }
}
