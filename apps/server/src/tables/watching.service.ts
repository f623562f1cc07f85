import { Injectable } from '@nestjs/common';
import {
  seatsOf,
  type Log,
  type LogQuery,
  type TableWithDecision,
  type Viewer,
  type Watched,
} from '@turnstone/contracts';
import { SiteTime } from '../time/site-time';
import { Attendance } from './attendance';
import { Referee } from './referee';
import { tableFor, viewerFor } from './scenes';
import { StepReader } from './storage/step-reader';
import { TableStore } from './storage/table-store';

/** Shows tables, each as its caller may see it. */
@Injectable()
export class WatchingService {
  constructor(
    private readonly tables: TableStore,
    private readonly steps: StepReader,
    private readonly referee: Referee,
    private readonly attendance: Attendance,
    private readonly time: SiteTime,
  ) {}

  async look(tableId: string, playerId?: string, seat?: Viewer): Promise<TableWithDecision> {
    const table = await this.tables.read(tableId);
    const viewer = viewerFor(table, playerId, seat);
    if (seatsOf(table, playerId).length > 0) this.attendance.notice(tableId, playerId);

    const seen = tableFor(table, viewer, this.time.now());
    if (!table.position || viewer === 'spectator' || seen.decisionId === null) {
      return { ...seen, decision: null };
    }
    const actions = table.game.actions(table.position.state, viewer);
    return { ...seen, decision: { id: seen.decisionId, actions } };
  }

  /** Calls `subscribe` between two steps, so that its first message follows on from the reply. */
  watch(
    tableId: string,
    playerId: string | undefined,
    seat: Viewer | undefined,
    subscribe: (viewer: Viewer) => void,
  ): Promise<Watched> {
    return this.referee.inTurn(tableId, async () => {
      const table = await this.tables.read(tableId);
      const viewer = viewerFor(table, playerId, seat);
      subscribe(viewer);
      return {
        log: await this.steps.log(tableId, viewer, table.seq),
        table: tableFor(table, viewer, this.time.now()),
        presence: this.attendance.presenceAt(table),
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
}
