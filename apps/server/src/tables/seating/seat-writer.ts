import { Injectable } from '@nestjs/common';
import type { Seat } from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import {
  after,
  isOpen,
  openLifetime,
  pausedAtTheDeal,
  start,
  summaryOf,
  type Branch,
  type Change,
  type NewStep,
  type OpenTable,
  type StartedTable,
} from '@turnstone/table';
import { Clock } from '../../platform/clock';
import { sqlIn, type Queries } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { HookRunner, type SeatingEvent } from '../hooks';
import { logFault } from '../play/referee';
import { absencesAt, insertSeats } from '../storage/rows';
import { StepWriter } from '../storage/step-writer';
import { mustHaveRoomForBots } from './table-limits';

const isRegisteredPerson = (seat: Seat) =>
  seat.kind === 'player' && !seat.guest && !seat.botAccount;

/** It is settled when the last seat is taken. */
const mayBeRated = ({ seats, sides }: OpenTable) =>
  seats.some(isOpen) || (sides.length > 1 && seats.every(isRegisteredPerson));

/** A table with its seats as they are to be, and how that came about. */
interface Seating extends Omit<SeatingEvent, 'id' | 'table'> {
  table: OpenTable;
  branch: Branch | null;
}

/** Stores a table's seats. If none is open, the game starts in the same commit. */
@Injectable()
export class SeatWriter {
  constructor(
    private readonly steps: StepWriter,
    private readonly hooks: HookRunner,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  /** For new tables. Several share their statements. */
  async create(queries: Queries, seatings: Seating[]): Promise<SeatingEvent[]> {
    await insertSeats(
      queries,
      seatings.map(({ table }) => table),
    );
    const unrated = seatings.flatMap(({ table }) =>
      table.rated && !mayBeRated(table) ? table.id : [],
    );
    if (unrated.length > 0)
      await queries.table.updateMany({ where: { id: { in: unrated } }, data: { rated: false } });

    const [events, firstSteps]: [SeatingEvent[], NewStep[]] = [[], []];
    for (const { table: seated, branch, ...circumstances } of seatings) {
      const table = { ...seated, rated: seated.rated && mayBeRated(seated) };
      const started = table.seats.some(isOpen)
        ? undefined
        : await this.start(queries, table, branch);
      if (started?.step) firstSteps.push(started.step);
      events.push({ ...circumstances, id: table.id, table: summaryOf(started?.table ?? table) });
    }
    if (firstSteps.length > 0) await this.steps.write(sqlIn(queries), firstSteps);
    for (const event of events) await this.hooks.writeWith(queries, event);
    return events;
  }

  async replace(queries: Queries, seating: Seating): Promise<SeatingEvent> {
    await queries.seat.deleteMany({ where: { tableId: seating.table.id } });
    return at(await this.create(queries, [seating]), 0);
  }

  async close(queries: Queries, event: SeatingEvent): Promise<SeatingEvent> {
    await this.hooks.writeWith(queries, event);
    await queries.table.deleteMany({ where: { id: event.id } });
    return event;
  }

  /** Gives the first step, for the caller to store. If the rules threw, there is none. */
  private async start(
    queries: Queries,
    table: OpenTable,
    branch: Branch | null,
  ): Promise<{ table: StartedTable; step?: NewStep }> {
    if (table.seats.every(({ kind }) => kind === 'bot'))
      await mustHaveRoomForBots(queries, table.hostId);

    const now = this.time.now();
    const change = dealt(table, branch, now);
    if (!change) {
      const dueAt = now + openLifetime(table);
      await queries.table.updateMany({
        where: { id: table.id },
        data: { status: 'playing', paused: true, dueAt },
      });
      return { table: pausedAtTheDeal(table) };
    }
    const movedAt = new Date(this.clock.now()).toISOString();
    const absences = await absencesAt(queries, table);
    const started = after({ ...table, movedAt, absences }, change);
    return { table: started, step: { before: table, change, table: started } };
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
