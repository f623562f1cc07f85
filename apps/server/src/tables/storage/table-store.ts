import { Injectable } from '@nestjs/common';
import { noSuchTable, type Origin } from '@turnstone/contracts';
import {
  isLater,
  pausedAtTheDeal,
  unstarted,
  type Branch,
  type StartedTable,
  type StoredTable,
  type TableBase,
} from '@turnstone/table';
import { LRUCache } from 'lru-cache';
import { Clock, Sweeper } from '../../platform/clock';
import { batched, Database, inOrderOf, shared } from '../../platform/database';
import { Games } from '../games';
import { baseOfRow, branchOf, summaryOfRow } from './rows';
import { StepReader } from './step-reader';
import { selectSeqs, selectTables } from './tables.repository';

/** A table that nobody has moved at or opened for this long leaves memory. */
export const IDLE_MS = 3 * 60_000;
const PURGE_EVERY_MS = 30_000;
/** Heartbeats are many and never urgent, so they wait this long to share a query. */
const HEARTBEATS_GATHER_MS = 50;

/** Loads tables. Memory is only a cache here: the database has the last word. */
@Injectable()
export class TableStore {
  private readonly recent: LRUCache<string, StartedTable>;

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly steps: StepReader,
    clock: Clock,
    sweeper: Sweeper,
  ) {
    sweeper.every(PURGE_EVERY_MS, () => this.recent.purgeStale());
    this.recent = new LRUCache({ max: 20_000, ttl: IDLE_MS, ttlResolution: 0, perf: clock });
  }

  private readonly rowOf = batched(async (ids: readonly string[]) =>
    inOrderOf(ids, await selectTables(this.database.sql, ids), ({ id }) => id),
  );

  private readonly seqOf = batched(
    async (ids: readonly string[]) => {
      const rows = await selectSeqs(this.database.sql, ids);
      return inOrderOf(ids, rows, ({ id }) => id);
    },
    { waitMs: HEARTBEATS_GATHER_MS },
  );

  private readonly positionAt = shared((id: string, game: string, seq: number) =>
    this.steps.positionAt(id, this.games.get(game), seq, this.recent.peek(id)),
  );

  get inMemory(): number {
    return this.recent.size;
  }

  /** The table as it is stored now. */
  async read(id: string): Promise<StoredTable> {
    const row = await this.rowOf(id);
    if (!row) throw noSuchTable();
    const game = this.games.get(row.game);
    const base = baseOfRow(row, game);
    if (row.status === 'open') return { ...unstarted(base), origin: await this.originOf(base) };
    if (row.seq === 0) return pausedAtTheDeal(base);

    const known = this.recent.get(id);
    const { position, migrated } =
      known?.seq === row.seq ? known : await this.positionAt(id, game.id, row.seq);
    return this.remember({ ...base, seq: row.seq, position, migrated });
  }

  /** The table as this node last knew it, which another node may have overtaken. */
  async recall(id: string, leastSeq = 0): Promise<StoredTable> {
    return this.peek(id, leastSeq) ?? this.read(id);
  }

  /** Like `recall`, from memory alone. */
  peek(id: string, leastSeq: number): StartedTable | undefined {
    const known = this.recent.get(id);
    return known && known.seq >= leastSeq ? known : undefined;
  }

  async branchOf({ id, playedOn }: TableBase): Promise<Branch | null> {
    return playedOn ? branchOf(this.database.prisma, id) : null;
  }

  async storedSeq(id: string): Promise<number> {
    const row = await this.seqOf(id);
    if (!row) throw noSuchTable();
    return row.seq;
  }

  remember(table: StartedTable): StartedTable {
    const known = this.recent.peek(table.id);
    if (!known || !isLater(known, table)) this.recent.set(table.id, table);
    return table;
  }

  forget(id: string): void {
    this.recent.delete(id);
  }

  /** It leaves out the other table's id, since knowing a private table's id is enough to see it. */
  private async originOf(base: TableBase): Promise<Origin | undefined> {
    const from = (await this.branchOf(base))?.from;
    const row = from && (await this.rowOf(from.tableId));
    if (!row) return undefined;
    const seats = summaryOfRow(row, base.game).seats.map((seat): Origin['seats'][number] => {
      if (seat.kind === 'bot') return seat;
      return 'name' in seat ? { kind: 'player', name: seat.name } : { kind: 'anonymous' };
    });
    return { seq: from.seq, steps: row.seq, seats };
  }
}
