import { Injectable } from '@nestjs/common';
import { conflict, type Hint } from '@turnstone/contracts';
import {
  actingSeat,
  mustNotBePaused,
  seatDeciding,
  tablePaused,
  type StartedTable,
} from '@turnstone/table';
import { RateLimits } from '../../platform/limits';
import { BotPool, PlayService, Referee, TableStore } from '../../tables';

@Injectable()
export class HintsService {
  constructor(
    private readonly play: PlayService,
    private readonly referee: Referee,
    private readonly tables: TableStore,
    private readonly bots: BotPool,
    private readonly rates: RateLimits,
  ) {}

  /** That a hint was taken is stored first, once for each decision. The hint itself never is. */
  async give(tableId: string, playerId: string, decisionId: string): Promise<Hint> {
    await this.rates.spend('hints', playerId);
    const asker = (table: StartedTable) =>
      actingSeat(table, playerId, seatDeciding(table, decisionId));

    // The space keeps this id apart from those of clients' commands, which can't have one.
    const command = { playerId, commandId: `hint ${decisionId}` };
    const { seq } = await this.play.submit(tableId, command, (table) => {
      if (table.event) throw conflict('event-game', 'there are no hints at an event’s table');
      if (table.rated) throw conflict('rated-game', 'there are no hints in a rated game');
      mustNotBePaused(table);
      return { deed: { type: 'hint', seat: asker(table) }, position: table.position };
    });
    const table = (await this.tables.recall(tableId, seq)) as StartedTable;
    const action = await this.bots.choose(table, asker(table), 'hard').catch((fault: unknown) => {
      this.referee.report(tableId, fault);
      throw tablePaused();
    });
    return { action };
  }
}
