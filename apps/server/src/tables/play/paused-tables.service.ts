import { Injectable } from '@nestjs/common';
import type { TableList } from '@turnstone/contracts';
import { giveUp, resume } from '@turnstone/table';
import { Database, latestFirst } from '../../platform/database';
import { summaryOfRow, withSeats } from '../storage/rows';
import { TableStore } from '../storage/table-store';
import { Referee } from './referee';

@Injectable()
export class PausedTablesService {
  constructor(
    private readonly database: Database,
    private readonly tables: TableStore,
    private readonly referee: Referee,
  ) {}

  async list(after?: string): Promise<TableList> {
    const page = latestFirst('createdAt', 'id', after);
    const where = { paused: true, AND: page.beyond };
    const { rows, next } = page.cut(
      await this.database.prisma.table.findMany({ where, include: withSeats, ...page.order }),
    );
    return { tables: rows.map(summaryOfRow), next };
  }

  async resume(id: string): Promise<void> {
    await this.referee.submit(id, async (table, now) =>
      resume(table, 'admin', await this.tables.branchOf(table), now),
    );
  }

  async abort(id: string): Promise<void> {
    await this.referee.submit(id, giveUp);
  }
}
