import {
  invitedTo,
  isThinking,
  playersAt,
  seatsOf,
  waitsOn,
  type NotificationKind,
} from '@turnstone/contracts';
import { hasOrderDue, timed, type NewStep, type StoredTable } from '@turnstone/table';
import type { RevisionEvent, SeatingEvent } from '../../tables';

// Who is to be told what, when a table changes.

/** By player: their new notification about a table, or null if the old one no longer holds. */
export type InboxChanges = Map<string, NotificationKind | null>;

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

/** An order that was withdrawn just before it would have played leaves its player with a turn. */
export function changesOfRevision({ before, table }: RevisionEvent): InboxChanges {
  if (table.clock.kind !== 'correspondence') return new Map();
  const owing = playersAt(table).filter((id) => needs(table, id) && !needs(before, id));
  return new Map(owing.map((id) => [id, 'turn']));
}

/** The player of a correspondence game who has just moved by hand, if their turn goes on. */
export function stillToMove({ table, change, command }: NewStep): string | undefined {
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

export function changesOfStart({ table }: SeatingEvent): InboxChanges {
  if (table?.clock.kind !== 'correspondence') return new Map();
  const told = playersAt(table).filter((playerId) => table.event ?? waitsOn(table, playerId));
  return new Map(told.map((playerId) => [playerId, waitsOn(table, playerId) ? 'turn' : 'round']));
}

export function changesOfSeating(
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
