import { Inject, Injectable } from '@nestjs/common';
import {
  limits,
  type Decision,
  type Log,
  type LogQuery,
  type Table as TableDto,
  type TableWithDecision,
  type Viewer,
  type Watch,
  type Watched,
} from '@turnstone/contracts';
import { REDIS, type Redis } from '../nodes/redis';
import { SiteTime } from '../time/site-time';
import { Attendance } from './attendance';
import { Referee } from './referee';
import { mustBeViewable, tableFor, viewerFor } from './scenes';
import { StepReader } from './storage/step-reader';
import { TableStore } from './storage/table-store';
import type { Table } from './table';

/** Shows tables, each as its caller may see it. */
@Injectable()
export class WatchingService {
  constructor(
    private readonly tables: TableStore,
    private readonly steps: StepReader,
    private readonly referee: Referee,
    private readonly attendance: Attendance,
    private readonly time: SiteTime,
    @Inject(REDIS) private readonly redis: Redis | null,
  ) {}

  async look(tableId: string, playerId?: string, seat?: Viewer): Promise<TableWithDecision> {
    const table = await this.tables.read(tableId);
    const seen = this.show(table, viewerFor(table, playerId, seat));
    this.attendance.notice(table, playerId);
    return { ...seen, decision: this.decisionIn(table, seen) };
  }

  /** Calls `subscribe` between two steps, so that its first message follows on from the reply. */
  watch(
    { tableId, seat, heard }: Watch,
    playerId: string | undefined,
    subscribe: (table: Table, viewer: Viewer) => void,
  ): Promise<Watched> {
    const join = async () => {
      const table = await this.tables.read(tableId);
      const viewer = viewerFor(table, playerId, seat);
      subscribe(table, viewer);
      return { table, viewer };
    };
    return this.referee.inTurn(tableId, async () => {
      // Other nodes don't wait for this turn. What they commit before the second look is in it.
      if (this.redis) await join();
      const { table, viewer } = await join();
      const missed =
        heard?.viewer === viewer && heard.seq <= table.seq ? table.seq - heard.seq : Infinity;
      return {
        log: await this.steps.log(
          tableId,
          viewer,
          table.seq,
          Math.min(missed, limits.logStepsPerPage),
        ),
        presence: await this.attendance.presenceAt(table),
        table: this.show(table, viewer),
      };
    });
  }

  /** Waits its turn, so that it can't overtake the `watch` before it. */
  unwatch(tableId: string, unsubscribe: () => void): Promise<void> {
    return this.referee.inTurn(tableId, () => Promise.resolve().then(unsubscribe));
  }

  async log(
    tableId: string,
    playerId: string | undefined,
    { seat, before }: LogQuery,
  ): Promise<Log> {
    const table = await this.tables.read(tableId);
    const last = Math.min(table.seq, (before ?? Infinity) - 1);
    return { log: await this.steps.log(tableId, viewerFor(table, playerId, seat), last) };
  }

  async heartbeat(tableId: string): Promise<{ seq: number; now: number }> {
    return { seq: await this.tables.storedSeq(tableId), now: this.time.now() };
  }

  private show(table: Table, viewer: Viewer): TableDto {
    const seen = tableFor(table, viewer, this.time.now());
    if (table.position && !seen.view) this.askRules(table, () => mustBeViewable(table));
    return seen;
  }

  private decisionIn(table: Table, { viewer, decisionId }: TableDto): Decision | null {
    const { game, position } = table;
    if (!position || viewer === 'spectator' || decisionId === null) return null;
    return this.askRules(table, () => ({
      id: decisionId,
      actions: game.actions(position.state, viewer),
    }));
  }

  /** Rules that throw give no answer, and pause their table: nobody could play on there. */
  private askRules<Answer>(table: Table, question: () => Answer): Answer | null {
    try {
      return question();
    } catch (fault) {
      this.referee.report(table.id, fault);
      return null;
    }
  }
}
