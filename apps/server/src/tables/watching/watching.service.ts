import { Inject, Injectable } from '@nestjs/common';
import {
  limits,
  type Decision,
  type Log,
  type LogQuery,
  type Table,
  type TableWithDecision,
  type Viewer,
  type Watch,
  type Watched,
} from '@turnstone/contracts';
import { stateOf, tableFor, viewerFor, viewsOf, type StoredTable } from '@turnstone/table';
import { ReadQueue } from '../../platform/limits';
import { REDIS, type Redis } from '../../platform/redis';
import { SiteTime } from '../../platform/site-time';
import { Referee } from '../play/referee';
import { StepReader } from '../storage/step-reader';
import { TableStore } from '../storage/table-store';
import { PresenceService } from './presence.service';
import { audienceRoom } from './rooms';

/** A table that moves faster than it can be read is shown a step behind, which was pushed already. */
const CATCH_UPS = 3;

/** Shows tables, each as its caller may see it. */
@Injectable()
export class WatchingService {
  constructor(
    private readonly tables: TableStore,
    private readonly steps: StepReader,
    private readonly referee: Referee,
    private readonly presence: PresenceService,
    private readonly time: SiteTime,
    private readonly reads: ReadQueue,
    @Inject(REDIS) private readonly redis: Redis | null,
  ) {}

  async look(tableId: string, playerId?: string, seat?: Viewer): Promise<TableWithDecision> {
    const table = await this.tables.read(tableId);
    const seen = this.show(table, viewerFor(table, playerId, seat));
    this.presence.notice(table, playerId);
    return { ...seen, decision: this.decisionIn(table, seen) };
  }

  /** Reads after it has called `subscribe`, so that no step falls between the reply and the pushes. */
  async watch(
    { tableId, seat, heard }: Watch,
    playerId: string | undefined,
    subscribe: (table: StoredTable, viewer: Viewer) => Promise<void>,
  ): Promise<Watched> {
    const join = async () => {
      const table = await this.tables.read(tableId);
      const viewer = viewerFor(table, playerId, seat);
      await subscribe(table, viewer);
      return { table, viewer };
    };
    const first = await join();
    // Memory has this node's latest steps, but neither other nodes' nor a change of seats.
    const { table: joined, viewer } = this.redis || !first.table.position ? await join() : first;
    const latest = () => this.tables.peek(tableId, joined.seq) ?? joined;

    // A crowd is shown the table one by one, with room for moves in between.
    return this.reads.inTurn(audienceRoom(joined, viewer), async () => {
      for (let tries = 1; ; tries++) {
        const table = joined.position ? latest() : joined;
        const missed =
          heard?.viewer === viewer && heard.seq <= table.seq ? table.seq - heard.seq : Infinity;
        const steps = Math.min(missed, limits.logStepsPerPage);
        const log = await this.steps.log(tableId, viewer, table.seq, steps);
        const presence = await this.presence.presenceAt(table);
        const isOvertaken = table.position !== null && latest().seq > table.seq;
        if (!isOvertaken || tries === CATCH_UPS) {
          return { log, presence, table: this.show(table, viewer) };
        }
      }
    });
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

  private show(table: StoredTable, viewer: Viewer): Table {
    const seen = tableFor(table, viewer, this.time.now());
    if (table.position && !seen.view) this.askRules(table, () => viewsOf(table));
    return seen;
  }

  private decisionIn(table: StoredTable, { viewer, decisionId }: Table): Decision | null {
    const { game, position } = table;
    if (!position || viewer === 'spectator' || decisionId === null) return null;
    return this.askRules(table, () => ({
      id: decisionId,
      actions: game.actions(stateOf({ game, position }), viewer),
    }));
  }

  /** Rules that throw give no answer, and pause their table: nobody could play on there. */
  private askRules<Answer>(table: StoredTable, question: () => Answer): Answer | null {
    try {
      return question();
    } catch (fault) {
      this.referee.report(table.id, fault);
      return null;
    }
  }
}
