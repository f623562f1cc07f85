import { Injectable } from '@nestjs/common';
import { byUrgency, limits, type TableList, type TableSummary } from '@turnstone/contracts';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { summaryOfRow, withSeats } from '../tables/storage/rows';

const FINISHED_SHOWN = 10;

export function takenPartIn(playerId: string): Prisma.TableWhereInput {
  return { OR: [{ hostId: playerId }, { seats: { some: { playerId } } }] };
}

@Injectable()
export class ListingService {
  constructor(private readonly database: Database) {}

  /** Open tables come before running ones, so that a busy site never hides them. */
  async listed(after?: string): Promise<TableList> {
    const tables = await this.find(
      { visibility: 'public', status: { in: ['open', 'playing'] }, ...(after && beyond(after)) },
      limits.tablesPerPage + 1,
    );
    const last = tables.length > limits.tablesPerPage ? tables.at(-2) : undefined;
    return {
      tables: tables.slice(0, limits.tablesPerPage),
      next: last ? `${last.status}.${Date.parse(last.createdAt)}.${last.id}` : null,
    };
  }

  /** All of a player's unfinished tables, and their latest finished ones. */
  async of(playerId: string): Promise<TableSummary[]> {
    const unfinished = await this.find({ ...takenPartIn(playerId), status: { not: 'finished' } });
    const finished = await this.find(
      { ...takenPartIn(playerId), status: 'finished' },
      FINISHED_SHOWN,
    );
    // A game that ends between the two queries is in both.
    const tables = new Map([...unfinished, ...finished].map((table) => [table.id, table]));
    return byUrgency([...tables.values()], playerId);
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

/** A page ends at a place in the order, which stays valid when its last table has closed. */
function beyond(cursor: string): Prisma.TableWhereInput {
  const [section, time, id] = cursor.split('.');
  const status = section === 'open' ? 'open' : 'playing';
  const createdAt = new Date(Number(time));
  return {
    OR: [
      { status, createdAt: { lt: createdAt } },
      { status, createdAt, id: { lt: id } },
      ...(status === 'open' ? [{ status: 'playing' as const }] : []),
    ],
  };
}
