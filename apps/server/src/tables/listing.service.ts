import { Injectable } from '@nestjs/common';
import { byUrgency, limits, type TableList, type TableSummary } from '@turnstone/contracts';
import { batched, Database, latestFirst, type Prisma, type SqlTag } from '../platform/database';
import { summaryOfRow, withSeats } from './storage/rows';

const FINISHED_SHOWN = 10;
const SECTIONS = ['open', 'playing'] as const;

/** The open and running tables that a player hosts or sits at. Their finished ones cost nothing. */
export function unfinishedTablesOf(sql: SqlTag, playerId: string) {
  return sql<Pick<TableSummary, 'id' | 'status' | 'hostId'>>`
    SELECT id, status::text, "hostId" FROM "Table"
    WHERE "hostId" = ${playerId} AND status IN ('open', 'playing')
    UNION
    SELECT id, status::text, "hostId" FROM "Seat" JOIN "Table" ON id = "tableId"
    WHERE "playerId" = ${playerId} AND "endedAt" IS NULL`;
}

@Injectable()
export class ListingService {
  constructor(private readonly database: Database) {}

  /** A crowd that opens the lobby together shares one reading. */
  readonly firstPageFor = batched(async (askers: readonly string[]) => {
    const page = await this.listed();
    return askers.map(() => page);
  });

  /** Open tables come before running ones, so that a busy site never hides them. */
  async listed(after?: string): Promise<TableList> {
    const [section = 'open', ...place] = after?.split('.') ?? [];
    const tables: TableSummary[] = [];
    for (const status of section === 'open' ? SECTIONS : SECTIONS.slice(1)) {
      const page = latestFirst(
        'createdAt',
        'id',
        after && status === section ? place.join('.') : undefined,
      );
      const room = limits.tablesPerPage + 1 - tables.length;
      if (room > 0)
        tables.push(...(await this.find({ visibility: 'public', status, AND: page.beyond }, room)));
    }
    const last = tables.length > limits.tablesPerPage ? tables.at(-2) : undefined;
    return {
      tables: tables.slice(0, limits.tablesPerPage),
      next: last ? `${last.status}.${Date.parse(last.createdAt)}.${last.id}` : null,
    };
  }

  /** All of a player's unfinished tables, and their latest finished ones. */
  async of(playerId: string): Promise<TableSummary[]> {
    const { prisma, sql } = this.database;
    const unfinished = await unfinishedTablesOf(sql, playerId);
    const finished = await prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM (
        (SELECT "tableId", "endedAt" FROM "Seat"
         WHERE "playerId" = ${playerId} AND "endedAt" IS NOT NULL
         ORDER BY "endedAt" DESC LIMIT ${FINISHED_SHOWN})
        UNION
        (SELECT id, "createdAt" FROM "Table" WHERE "hostId" = ${playerId} AND status = 'finished'
         ORDER BY "createdAt" DESC LIMIT ${FINISHED_SHOWN})
      ) AS latest (id, at)
      GROUP BY id ORDER BY max(at) DESC LIMIT ${FINISHED_SHOWN}`;
    const ids = [...unfinished, ...finished].map(({ id }) => id);
    return ids.length > 0 ? byUrgency(await this.find({ id: { in: ids } }), playerId) : [];
  }

  /** The open tables where a player is the host, sits or is expected. */
  async openTo(playerId: string): Promise<TableSummary[]> {
    const { prisma, sql } = this.database;
    const own = (await unfinishedTablesOf(sql, playerId)).filter(({ status }) => status === 'open');
    const kept = await prisma.seat.findMany({ where: { keptForId: playerId } });
    const ids = [...own.map(({ id }) => id), ...kept.map(({ tableId }) => tableId)];
    return ids.length > 0 ? this.find({ id: { in: ids } }) : [];
  }

  private async find(where: Prisma.TableWhereInput, take?: number): Promise<TableSummary[]> {
    const rows = await this.database.prisma.table.findMany({
      where,
      take,
      orderBy: [{ status: 'asc' }, { createdAt: 'desc' }, { id: 'desc' }],
      include: withSeats,
    });
    return rows.map(summaryOfRow);
  }
}
