import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database } from '../../database/database';
import { notFound } from '../../problems/refused';
import { Games } from '../../site/games';
import { settingOf, unstarted, type StartedTable, type Table } from '../table';
import { summaryOfRow, withSeats } from './rows';
import { StepReader } from './step-reader';

export const noSuchTable = () =>
  notFound('no-such-table', 'there is no such table, or it was closed');

/** Loads tables. Memory is only a cache here: the database has the last word. */
@Injectable()
export class TableStore {
  private readonly recent = new LRUCache<string, StartedTable>({
    max: 20_000,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
  });

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly steps: StepReader,
  ) {}

  /** The table as it is stored now. */
  async read(id: string): Promise<Table> {
    const row = await this.database.prisma.table.findUnique({ where: { id }, include: withSeats });
    if (!row) throw noSuchTable();
    const game = this.games.get(row.game);
    const setting = settingOf({ ...summaryOfRow(row), game, secret: row.secret });
    if (row.seq === 0) return unstarted(setting);

    const known = this.recent.get(id);
    const { position, migrated } =
      known?.seq === row.seq ? known : await this.steps.positionAt(id, game, row.seq);
    return this.remember({ ...setting, seq: row.seq, position, migrated });
  }

  /** The table as this node last knew it, which another node may have overtaken. */
  async recall(id: string): Promise<Table> {
    return this.recent.get(id) ?? this.read(id);
  }

  async storedSeq(id: string): Promise<number> {
    const row = await this.database.prisma.table.findUnique({
      where: { id },
      select: { seq: true },
    });
    if (!row) throw noSuchTable();
    return row.seq;
  }

  remember(table: StartedTable): StartedTable {
    const known = this.recent.peek(table.id);
    if (!known || known.seq <= table.seq) this.recent.set(table.id, table);
    return table;
  }

  forget(id: string): void {
    this.recent.delete(id);
  }
}
