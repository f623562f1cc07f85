import { Injectable } from '@nestjs/common';
import type {
  ClubEvent,
  EventList,
  EventListQuery,
  EventSummary,
  OwnEvents,
  PlayerEvents,
} from '@turnstone/contracts';
import type { Standing } from '@turnstone/tournament';
import { asRef } from '../../accounts';
import { batched, Database, latestFirst, type Prisma } from '../../platform/database';
import { unfinishedTablesOf } from '../../tables';
import { EventStore } from './event-store';
import { summaryOf, viewOf, type ListedEvent } from './event-view';

const listed = {
  include: { organiser: asRef, rounds: { orderBy: { number: 'desc' }, take: 1 } },
} as const satisfies Prisma.EventDefaultArgs;

const summaryOfRow = (row: Prisma.EventGetPayload<typeof listed>): EventSummary =>
  summaryOf(row as unknown as ListedEvent, row.rounds[0]);

/** Shows events, and lists them. */
@Injectable()
export class EventReader {
  /** A room full of players asks at the same moment, and shares one reading. */
  private readonly viewTogether = batched((ids: readonly string[]) => {
    const views = new Map([...new Set(ids)].map((id) => [id, this.read(id)]));
    return Promise.resolve(ids.map((id) => views.get(id)));
  });

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  async view(id: string): Promise<ClubEvent> {
    return (await this.viewTogether(id)) as ClubEvent;
  }

  async list({ status, after }: EventListQuery): Promise<EventList> {
    const page = latestFirst('createdAt', 'id', after);
    const { rows, next } = page.cut(
      await this.database.prisma.event.findMany({
        where: {
          status: status === 'finished' ? status : { in: ['open', 'playing'] },
          AND: page.beyond,
        },
        ...listed,
        ...page.order,
      }),
    );
    return { events: rows.map(summaryOfRow), next };
  }

  async of(playerId: string, after?: string): Promise<PlayerEvents> {
    const page = latestFirst('joinedAt', 'eventId', after);
    const { rows, next } = page.cut(
      await this.database.prisma.entrant.findMany({
        where: { playerId, OR: [{ played: true }, { out: null }], AND: page.beyond },
        include: { event: listed },
        ...page.order,
      }),
    );
    const entries = rows.map(({ event, number }) => {
      const standings = event.standings as unknown as Standing[] | null;
      const own = standings?.find(({ entrant }) => entrant === number);
      return {
        event: summaryOfRow(event),
        standing: own ? { rank: own.rank, points: own.points } : null,
      };
    });
    return { entries, next };
  }

  async current(playerId: string): Promise<OwnEvents> {
    const { prisma } = this.database;
    const rows = await prisma.entrant.findMany({
      where: { playerId, event: { status: { not: 'finished' } } },
      include: { event: listed },
      orderBy: { joinedAt: 'desc' },
    });
    if (rows.length === 0) return { entries: [] };
    const tableIds = (await unfinishedTablesOf(prisma, playerId)).map(({ id }) => id);
    const pairings = await prisma.pairing.findMany({ where: { tableId: { in: tableIds } } });
    const entries = rows.flatMap(({ event, out }) => {
      const tableId = pairings.find(({ eventId }) => eventId === event.id)?.tableId ?? null;
      const takesPart = tableId !== null || out === null || out === 'absent';
      return takesPart ? { event: summaryOfRow(event), tableId } : [];
    });
    return { entries };
  }

  private async read(id: string): Promise<ClubEvent> {
    return viewOf(await this.store.read(id), this.store.wallTimeOf);
  }
}
