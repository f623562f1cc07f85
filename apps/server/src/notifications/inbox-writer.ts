import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  isThinking,
  playersAt,
  invitedTo,
  seatsOf,
  type NotificationKind,
} from '@turnstone/contracts';
import type { Queries } from '../database/database';
import { Consequences } from '../tables/consequences';
import type { NewStep } from '../tables/storage/step-writer';
import { timed, type Table } from '../tables/table';
import type { SeatingNews } from '../tables/table-news';
import { Clock } from '../time/clock';
import { SiteTime } from '../time/site-time';

/** Time for a page that is reloading to come back, and for a move to be undone. */
export const GRACE_MS = 60_000;

/** By player: their news of a table, or null if what they were told no longer holds. */
type News = Map<string, NotificationKind | null>;

/** Fills inboxes, in the same commit as what they tell of. */
@Injectable()
export class InboxWriter implements OnModuleInit {
  constructor(
    private readonly consequences: Consequences,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  onModuleInit(): void {
    this.consequences.ofSteps.push((step) => {
      const news = newsOfStep(step);
      return news.size > 0 ? (queries) => this.store(queries, step.table.id, news) : undefined;
    });
    this.consequences.ofSeatings.push((queries, seating) =>
      this.store(queries, seating.id, newsOfSeating(seating)),
    );
  }

  private async store(queries: Queries, tableId: string, news: News): Promise<void> {
    if (news.size === 0) return;
    const { notification, player } = queries;
    await notification.deleteMany({ where: { tableId, playerId: { in: [...news.keys()] } } });
    // The table in memory may still name someone who has just deleted their account.
    const living = await player.findMany({
      where: { id: { in: [...news.keys()] } },
      select: { id: true },
    });
    const when = { at: new Date(this.clock.now()), dueAt: this.time.now() + GRACE_MS };
    const data = living.flatMap(({ id: playerId }) => {
      const kind = news.get(playerId);
      return kind ? { playerId, tableId, kind, ...when } : [];
    });
    await notification.createMany({ data });
  }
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

function waitsFor(table: Table, playerId: string): boolean {
  return (
    table.position !== null &&
    seatsOf(table, playerId).some((seat) => isThinking(timed(table), seat))
  );
}

function newsOfSeating({ before, table, occasion, by }: SeatingNews): News {
  if (!table) return new Map();
  const invited = invitedTo(table);
  if (!before) return new Map(occasion && invited.map((playerId) => [playerId, occasion]));

  const answered = invitedTo(before).filter((playerId) => !invited.includes(playerId));
  const news: News = new Map(answered.map((playerId) => [playerId, null]));
  const declined = by !== undefined && answered.includes(by) && seatsOf(table, by).length === 0;
  return declined && table.hostId ? news.set(table.hostId, 'declined') : news;
}
