import { Injectable } from '@nestjs/common';
import { byUrgency, limits, type TableList, type TableSummary } from '@turnstone/contracts';
import {
  batched,
  Database,
  inOrderOf,
  latestFirst,
  sqlIn,
  stillWith,
  type Queries,
} from '../platform/database';
import { Games } from './games';
import { tablesKeptFor, unfinishedTablesOf } from './player-tables';
import { summaryOfRow } from './storage/rows';
import { countTurns, selectTables } from './storage/tables.repository';

const FINISHED_SHOWN = 10;
const SECTIONS = ['open', 'playing'] as const;

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

/** Finds tables, and gives their summaries. */
@Injectable()
export class ListingService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
  ) {}

  /** How many correspondence games wait for a player's move. */
  readonly turnsOwedBy = batched((playerIds: readonly string[]) =>
    countTurns(this.database.sql, playerIds),
  );

  /** In the order of `ids`, without those that have closed. Inside a transaction, give its queries. */
  async summaries(ids: string[], queries?: Queries): Promise<TableSummary[]> {
    if (ids.length === 0) return [];
    const rows = await selectTables(queries ? sqlIn(queries) : this.database.sql, ids);
    return inOrderOf(ids, rows, ({ id }) => id).flatMap((row) =>
      row ? summaryOfRow(row, this.games.find(row.game)) : [],
    );
  }

  /** Open tables come before running ones, so that a busy site never hides them. */
  async listed(after?: string): Promise<TableList> {
    const [section = 'open', ...place] = after?.split('.') ?? [];
    const found = [];
    for (const status of section === 'open' ? SECTIONS : SECTIONS.slice(1)) {
      const page = latestFirst(
        'createdAt',
        'id',
        after && status === section ? place.join('.') : undefined,
      );
      const take: number = limits.tablesPerPage + 1 - found.length;
      if (take === 0) break;
      const rows = await this.database.prisma.table.findMany({
        where: { visibility: 'public', status, AND: page.beyond },
        select: { id: true, status: true, createdAt: true },
        orderBy: page.order.orderBy,
        take,
      });
      found.push(...rows);
    }
    const last = found.length > limits.tablesPerPage ? found.at(-2) : undefined;
    const tables = await this.summaries(idsOf(found.slice(0, limits.tablesPerPage)));
    return {
      // One may have ended, or turned private, between the two queries.
      tables: tables.filter(
        ({ status, visibility }) => status !== 'finished' && visibility === 'public',
      ),
      next: last ? `${last.status}.${last.createdAt.getTime()}.${last.id}` : null,
    };
  }

  /** All of a player's unfinished tables, and their latest finished ones. */
  async of(playerId: string): Promise<TableSummary[]> {
    const unfinished = await unfinishedTablesOf(this.database.prisma, playerId);
    const ids = new Set([...idsOf(unfinished), ...(await this.latestFinished(playerId))]);
    return byUrgency(await this.summaries([...ids]), playerId);
  }

  /** The open tables where a player is the host, sits or is expected. */
  async openTo(playerId: string): Promise<TableSummary[]> {
    const { prisma } = this.database;
    const own = (await unfinishedTablesOf(prisma, playerId)).filter(
      ({ status }) => status === 'open',
    );
    return this.summaries([
      ...new Set([...idsOf(own), ...(await tablesKeptFor(prisma, playerId))]),
    ]);
  }

  async paused(after?: string): Promise<TableList> {
    const page = latestFirst('createdAt', 'id', after);
    const { rows, next } = page.cut(
      await this.database.prisma.table.findMany({
        where: { paused: true, AND: page.beyond },
        select: { id: true, createdAt: true },
        ...page.order,
      }),
    );
    return { tables: await this.summaries(idsOf(rows)), next };
  }

  /** A page of the running games at which a player sits, the latest to have moved first. */
  async runningOf(playerId: string, { publicOnly = false } = {}): Promise<TableSummary[]> {
    const seats = await this.database.prisma.seat.findMany({
      where: { playerId, endedAt: null },
      select: { table: { select: { id: true, status: true, visibility: true, movedAt: true } } },
    });
    const running = stillWith('table', seats)
      .map(({ table }) => table)
      .filter(
        ({ status, visibility }) =>
          status === 'playing' && (!publicOnly || visibility === 'public'),
      )
      .sort((one, other) => Number(other.movedAt) - Number(one.movedAt));
    return this.summaries([...new Set(idsOf(running))].slice(0, limits.rowsPerPage));
  }

  /** At how many running games a player sits. */
  countRunning(playerId: string): Promise<number> {
    return this.database.prisma.seat.count({
      where: { playerId, endedAt: null, table: { status: 'playing' } },
    });
  }

  private async latestFinished(playerId: string): Promise<string[]> {
    const { seat, table } = this.database.prisma;
    const played = await seat.findMany({
      where: { playerId, endedAt: { not: null } },
      select: { tableId: true, endedAt: true },
      orderBy: { endedAt: 'desc' },
      take: FINISHED_SHOWN,
    });
    const hosted = await table.findMany({
      where: { hostId: playerId, status: 'finished' },
      select: { id: true, createdAt: true },
      orderBy: { createdAt: 'desc' },
      take: FINISHED_SHOWN,
    });
    const latest = [
      ...played.map(({ tableId, endedAt }) => ({ id: tableId, at: Number(endedAt) })),
      ...hosted.map(({ id, createdAt }) => ({ id, at: Number(createdAt) })),
    ].sort((one, other) => other.at - one.at);
    return [...new Set(idsOf(latest))].slice(0, FINISHED_SHOWN);
  }
}
