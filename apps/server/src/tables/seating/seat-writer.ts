import { Injectable } from '@nestjs/common';
import type { Seat } from '@turnstone/contracts';
import {
  after,
  isOpen,
  openLifetime,
  pausedAtTheDeal,
  start,
  summaryOf,
  type Branch,
  type Change,
  type OpenTable,
  type StartedTable,
} from '@turnstone/table';
import { Clock } from '../../platform/clock';
import { sqlIn, type Queries } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { HookRunner, type SeatingEvent } from '../hooks';
import { logFault } from '../play/referee';
import { absencesAt, writeSeats } from '../storage/rows';
import { StepWriter } from '../storage/step-writer';
import { mustHaveRoomForBots } from './table-limits';

const isRegisteredPerson = (seat: Seat) =>
  seat.kind === 'player' && !seat.guest && !seat.botAccount;

/** Stores a table's seats. If none is open, the game starts in the same commit. */
@Injectable()
export class SeatWriter {
  constructor(
    private readonly steps: StepWriter,
    private readonly hooks: HookRunner,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  async store(
    queries: Queries,
    table: OpenTable,
    branch: Branch | null,
    circumstances: Omit<SeatingEvent, 'id' | 'table'>,
  ): Promise<SeatingEvent> {
    await writeSeats(queries, table);
    const seated = table.seats.some(isOpen) ? table : await this.start(queries, table, branch);
    const event = { ...circumstances, id: table.id, table: summaryOf(seated) };
    await this.hooks.writeWith(queries, event);
    return event;
  }

  async close(queries: Queries, event: SeatingEvent): Promise<SeatingEvent> {
    await this.hooks.writeWith(queries, event);
    await queries.table.deleteMany({ where: { id: event.id } });
    return event;
  }

  private async start(
    queries: Queries,
    table: OpenTable,
    branch: Branch | null,
  ): Promise<StartedTable> {
    const where = { id: table.id };
    const rated = table.rated && table.sides.length > 1 && table.seats.every(isRegisteredPerson);
    if (rated !== table.rated) await queries.table.updateMany({ where, data: { rated } });
    if (table.seats.every(({ kind }) => kind === 'bot'))
      await mustHaveRoomForBots(queries, table.hostId);

    const now = this.time.now();
    const change = dealt(table, branch, now);
    if (!change) {
      const dueAt = now + openLifetime(table);
      await queries.table.updateMany({ where, data: { status: 'playing', paused: true, dueAt } });
      return pausedAtTheDeal({ ...table, rated });
    }
    const movedAt = new Date(this.clock.now()).toISOString();
    const absences = await absencesAt(queries, table);
    const started = after({ ...table, rated, movedAt, absences }, change);
    await this.steps.write(sqlIn(queries), [{ before: table, change, table: started }]);
    return started;
  }
}

/** Nothing if the rules threw. */
function dealt(table: OpenTable, branch: Branch | null, now: number): Change | undefined {
  try {
    return start(table, branch, now);
  } catch (fault) {
    logFault(table, fault);
    return undefined;
  }
}
