import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HOUR_MS, invitedTo, MINUTE_MS, type NotificationKind } from '@turnstone/contracts';
import { Clock } from '../../platform/clock';
import { Database, dueFrom, type Queries } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { TableHooks, type RevisionEvent, type SeatingEvent } from '../../tables';
import {
  changesOfRevision,
  changesOfSeating,
  changesOfStart,
  changesOfStep,
  stillToMove,
  type InboxChanges,
} from './inbox-changes';

/** Time for a page that is reloading to come back, and for a move to be undone. */
export const GRACE_MS = MINUTE_MS;

/** No turn needs its reminder sooner: the shortest clock is a day. */
const EARLIEST_REMINDER_MS = 18 * HOUR_MS;

/** The kinds that name the player who caused them. */
const NAMING: NotificationKind[] = ['accepted', 'declined', 'removed'];

/** Fills inboxes, in the same commit as what they tell of. */
@Injectable()
export class InboxWriter implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly hooks: TableHooks,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  onModuleInit(): void {
    this.hooks.inStepCommit((step) => {
      const changes = changesOfStep(step);
      return changes.size > 0
        ? (queries) => this.store(queries, step.table.id, changes)
        : undefined;
    });
    this.hooks.inStepCommit((step) => {
      const playerId = stillToMove(step);
      return playerId
        ? (queries) => this.withdrawReminder(queries, step.table.id, playerId)
        : undefined;
    });
    this.hooks.inSeatingCommit(async (queries, seating) => {
      const changes = new Map([
        ...changesOfSeating(seating, await isByInvitee(queries, seating)),
        ...changesOfStart(seating),
      ]);
      await this.store(queries, seating.id, changes, seating);
    });
  }

  /** Gives the players who are told. */
  async noteTurnsAfter(revision: RevisionEvent): Promise<string[]> {
    const changes = changesOfRevision(revision);
    if (changes.size > 0) {
      await this.database.transaction((queries) => this.store(queries, revision.table.id, changes));
    }
    return [...changes.keys()];
  }

  /** The player's clock has started afresh, so the next deadline gets a reminder of its own. */
  private async withdrawReminder(
    queries: Queries,
    tableId: string,
    playerId: string,
  ): Promise<void> {
    const remindAt = dueFrom(this.time.now() + EARLIEST_REMINDER_MS);
    await queries.notification.updateMany({
      where: { tableId, playerId, kind: 'reminder' },
      data: { kind: 'turn', read: true, dueAt: null, remindAt },
    });
  }

  private async store(
    queries: Queries,
    tableId: string,
    changes: InboxChanges,
    seating?: SeatingEvent,
  ): Promise<void> {
    if (changes.size === 0) return;
    const playerId = { in: [...changes.keys()] };
    await queries.notification.deleteMany({ where: { tableId, playerId } });
    // The table in memory may still name someone who has just deleted their account.
    const players = await queries.player.findMany({
      where: { id: playerId },
      select: { id: true },
    });
    const [at, dueAt] = [new Date(this.clock.now()), dueFrom(this.time.now() + GRACE_MS)];
    const remindAt = dueFrom(this.time.now() + EARLIEST_REMINDER_MS);
    // A notification outlives a table that is closing, with a copy of it that names nobody.
    const closed = seating?.table ? undefined : seating?.before;
    const subject = closed
      ? { closedTable: { ...closed, seats: closed.seats.map(() => ({ kind: 'open' })) } }
      : { tableId };
    const data = players.flatMap(({ id }) => {
      const kind = changes.get(id);
      if (!kind) return [];
      const byId = NAMING.includes(kind) ? seating?.by : undefined;
      return {
        ...subject,
        playerId: id,
        kind,
        byId,
        at,
        dueAt,
        remindAt: kind === 'turn' ? remindAt : null,
      };
    });
    await queries.notification.createMany({ data });
  }
}

/** Whether whoever changed the seats had been invited. A seat that a quick match keeps is no invitation. */
async function isByInvitee(queries: Queries, { id, before, by }: SeatingEvent): Promise<boolean> {
  if (!before || !by || !invitedTo(before).includes(by)) return false;
  const where = { tableId: id, playerId: by, kind: { in: ['challenge', 'rematch'] } };
  return (await queries.notification.count({ where })) > 0;
}
