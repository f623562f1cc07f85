import { Injectable } from '@nestjs/common';
import { giveUp, resume } from '@turnstone/table';
import { TableStore } from '../storage/table-store';
import { Referee } from './referee';

/** What an admin can do at a table that a fault has paused. */
@Injectable()
export class PausedTablesService {
  constructor(
    private readonly tables: TableStore,
    private readonly referee: Referee,
  ) {}

  async resume(id: string): Promise<void> {
    await this.referee.submit(id, async (table, now) =>
      resume(table, 'admin', await this.tables.branchOf(table), now),
    );
  }

  async abort(id: string): Promise<void> {
    await this.referee.submit(id, giveUp);
  }
}
