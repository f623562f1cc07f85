import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  invitedTo,
  isThinking,
  playersAt,
  seatsOf,
  waitsOn,
  type NotificationKind,
} from '@turnstone/contracts';
import { timed, type NewStep, type StoredTable } from '@turnstone/table';
import { v7 as uuid } from 'uuid';
import { Clock } from '../../platform/clock';
import { sqlIn, type SqlTag } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { TableHooks, type SeatingEvent } from '../../tables';

/** Time for a page that is reloading to come back, and for a move to be undone. */
export const GRACE_MS = 60_000;

/** These say who it was. */
const NAMING: NotificationKind[] = ['accepted', 'declined', 'removed'];

/** By player: their news of a table, or null if what they were told no longer holds. */
type News = Map<string, NotificationKind | null>;

/** Fills inboxes, in the same commit as what they tell of. */
@Injectable()
export class InboxWriter implements OnModuleInit {
  constructor(
    private readonly hooks: TableHooks,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  onModuleInit(): void {
    this.hooks.inStepCommit((step) => {
      const news = newsOfStep(step);
      return news.size > 0
        ? (queries) => this.store(sqlIn(queries), step.table.id, news)
        : undefined;
    });
    this.hooks.inSeatingCommit(async (sql, seating) => {
      const news = new Map([
        ...newsOfSeating(seating, await isByInvitee(sql, seating)),
        ...newsOfStart(seating),
      ]);
      await this.store(sql, seating.id, news, seating);
    });
  }

  private async store(
    sql: SqlTag,
    tableId: string,
    news: News,
    seating?: SeatingEvent,
  ): Promise<void> {
    if (news.size === 0) return;
    const told = [...news].flatMap(([playerId, kind]) =>
      kind
        ? { id: uuid(), playerId, kind, byId: NAMING.includes(kind) ? seating?.by : undefined }
        : [],
    );
    // Its notification outlives a table that is closing.
    const closed = seating?.table ? undefined : seating?.before;
    const summary =
      closed && JSON.stringify({ ...closed, seats: closed.seats.map(() => ({ kind: 'open' })) });
    const [at, dueAt] = [new Date(this.clock.now()).toISOString(), this.time.now() + GRACE_MS];
    await sql`
      DELETE FROM "Notification" WHERE "tableId" = ${tableId} AND "playerId" = ANY(${[...news.keys()]}::text[])`;
    // The table in memory may still name someone who has just deleted their account.
    await sql`
      INSERT INTO "Notification" (id, "playerId", "tableId", "closedTable", kind, "byId", at, "dueAt")
      SELECT id, "playerId", ${closed ? null : tableId}::text, ${summary ?? null}::text::json, kind, "byId",
        ${at}::text::timestamptz, ${dueAt}::float8
      FROM json_to_recordset(${JSON.stringify(told)}::text::json)
        AS told (id text, "playerId" text, kind text, "byId" text)
      WHERE EXISTS (SELECT FROM "Player" WHERE "Player".id = "playerId")`;
  }
}

/** Whether whoever changed the seats had been invited. A seat that a quick match keeps is no invitation. */
async function isByInvitee(sql: SqlTag, { id, before, by }: SeatingEvent): Promise<boolean> {
  if (!before || !by || !invitedTo(before).includes(by)) return false;
  const found = await sql`
    SELECT 1 FROM "Notification"
    WHERE "tableId" = ${id} AND "playerId" = ${by} AND kind IN ('challenge', 'rematch')`;
  return found.length > 0;
}

/** Only correspondence games have any. A turn of several decisions is one piece of news. */
export function newsOfStep({ before, table, command }: NewStep): News {
  const news: News = new Map();
  if (table.clock.kind !== 'correspondence') return news;
  for (const playerId of playersAt(table)) {
    const [was, is] = [before, table].map((moment) => waitsFor(moment, playerId));
    if (table.position.result)
      news.set(playerId, playerId === command?.playerId ? null : 'finished');
    else if (was !== is) news.set(playerId, is ? 'turn' : null);
  }
  return news;
}

function waitsFor(table: StoredTable, playerId: string): boolean {
  return (
    table.position !== null &&
    seatsOf(table, playerId).some((seat) => isThinking(timed(table), seat))
  );
}

function newsOfStart({ table }: SeatingEvent): News {
  if (table?.clock.kind !== 'correspondence') return new Map();
  const toAct = playersAt(table).filter((playerId) => waitsOn(table, playerId));
  return new Map(toAct.map((playerId) => [playerId, 'turn']));
}

function newsOfSeating({ before, table, occasion, by }: SeatingEvent, byInvitee: boolean): News {
  const [invited, seated] = table ? [invitedTo(table), playersAt(table)] : [[], []];
  if (!before) return new Map(occasion && invited.map((playerId) => [playerId, occasion]));

  const news: News = new Map();
  for (const playerId of invitedTo(before))
    if (!invited.includes(playerId)) news.set(playerId, null);
  if (table && by === before.hostId) {
    const removed = playersAt(before).filter(
      (playerId) => playerId !== by && !seated.includes(playerId),
    );
    for (const playerId of removed) news.set(playerId, 'removed');
  }
  if (byInvitee && by && before.hostId && before.hostId !== by) {
    news.set(before.hostId, seated.includes(by) ? 'accepted' : 'declined');
  }
  return news;
}
