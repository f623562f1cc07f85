import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  HOUR_MS,
  invitedTo,
  isThinking,
  MINUTE_MS,
  playersAt,
  seatsOf,
  waitsOn,
  type NotificationKind,
} from '@turnstone/contracts';
import { hasOrderDue, timed, type NewStep, type StoredTable } from '@turnstone/table';
import { Clock } from '../../platform/clock';
import { Database, dueFrom, type Queries } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { TableHooks, type RevisionEvent, type SeatingEvent } from '../../tables';

/** Time for a page that is reloading to come back, and for a move to be undone. */
export const GRACE_MS = MINUTE_MS;

/** No turn needs its reminder sooner: the shortest clock is a day. */
const EARLIEST_REMINDER_MS = 18 * HOUR_MS;

/** The kinds that name the player who caused them. */
const NAMING: NotificationKind[] = ['accepted', 'declined', 'removed'];

/** By player: their new notification about a table, or null if the old one no longer holds. */
type InboxChanges = Map<string, NotificationKind | null>;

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

  /** For an order that was withdrawn just before it would have played. Gives those who are told. */
  async noteTurnsAfter({ before, table }: RevisionEvent): Promise<string[]> {
    const owing = playersAt(table).filter(
      (id) => table.clock.kind === 'correspondence' && needs(table, id) && !needs(before, id),
    );
    const changes: InboxChanges = new Map(owing.map((id) => [id, 'turn']));
    if (owing.length > 0)
      await this.database.transaction((queries) => this.store(queries, table.id, changes));
    return owing;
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

/** Only correspondence games have any. A turn of several decisions gives one notification. */
export function changesOfStep({ before, table, command }: NewStep): InboxChanges {
  const changes: InboxChanges = new Map();
  if (table.clock.kind !== 'correspondence') return changes;
  for (const playerId of playersAt(table)) {
    if (table.position.result) {
      changes.set(playerId, playerId === command?.playerId ? null : 'finished');
    } else if (needs(table, playerId)) {
      if (!needs(before, playerId)) changes.set(playerId, 'turn');
    } else if (thinkingSeats(before, playerId).length > 0) changes.set(playerId, null);
  }
  return changes;
}

/** The player of a correspondence game who has just moved by hand, if their turn goes on. */
function stillToMove({ table, change, command }: NewStep): string | undefined {
  const isTheirMove = table.clock.kind === 'correspondence' && change.deed.type === 'move';
  return isTheirMove && command && needs(table, command.playerId) ? command.playerId : undefined;
}

function thinkingSeats(table: StoredTable, playerId: string): number[] {
  return table.position
    ? seatsOf(table, playerId).filter((seat) => isThinking(timed(table), seat))
    : [];
}

/** Whether the game waits for a decision that no order of the player's makes. */
function needs(table: StoredTable, playerId: string): boolean {
  return thinkingSeats(table, playerId).some((seat) => !hasOrderDue(table, seat));
}

function changesOfStart({ table }: SeatingEvent): InboxChanges {
  if (table?.clock.kind !== 'correspondence') return new Map();
  const told = playersAt(table).filter((playerId) => table.event ?? waitsOn(table, playerId));
  return new Map(told.map((playerId) => [playerId, waitsOn(table, playerId) ? 'turn' : 'round']));
}

function changesOfSeating(
  { before, table, occasion, by }: SeatingEvent,
  byInvitee: boolean,
): InboxChanges {
  const [invited, seated] = table ? [invitedTo(table), playersAt(table)] : [[], []];
  if (!before) return new Map(occasion && invited.map((playerId) => [playerId, occasion]));

  const changes: InboxChanges = new Map();
  for (const playerId of invitedTo(before))
    if (!invited.includes(playerId)) changes.set(playerId, null);
  if (table && by === before.hostId) {
    const removed = playersAt(before).filter(
      (playerId) => playerId !== by && !seated.includes(playerId),
    );
    for (const playerId of removed) changes.set(playerId, 'removed');
  }
  if (byInvitee && by && before.hostId && before.hostId !== by) {
    changes.set(before.hostId, seated.includes(by) ? 'accepted' : 'declined');
  }
  return changes;
}
