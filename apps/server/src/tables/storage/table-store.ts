import { Injectable } from '@nestjs/common';
import { noSuchTable, type Origin } from '@turnstone/contracts';
import {
  configOf,
  pausedAtTheDeal,
  unstarted,
  type Branch,
  type StartedTable,
  type StoredTable,
  type TableConfig,
} from '@turnstone/table';
import { LRUCache } from 'lru-cache';
import { Clock, Sweeper } from '../../platform/clock';
import { batched, Database, inOrderOf, shared } from '../../platform/database';
import { Games } from '../games';
import { branchOf, readRows, summaryOfRow } from './rows';
import { StepReader } from './step-reader';

/** A table that nobody has moved at or opened for this long leaves memory. */
export const IDLE_MS = 3 * 60_000;
const PURGE_EVERY_MS = 30_000;
/** Nobody waits for a heartbeat, and a quiet site has thousands. */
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
    inOrderOf(ids, await readRows(this.database.sql, ids), ({ id }) => id),
  );

  private readonly seqOf = batched(
    async (ids: readonly string[]) => {
      const rows = await this.database.sql<{ id: string; seq: number }>`
      SELECT id, seq FROM "Table" WHERE id = ANY(${ids}::text[])`;
      return inOrderOf(ids, rows, ({ id }) => id);
    },
    { waitMs: HEARTBEATS_GATHER_MS },
  );

  private readonly positionAt = shared((id: string, game: string, seq: number) =>
    this.steps.positionAt(id, this.games.get(game), seq),
  );

  get inMemory(): number {
    return this.recent.size;
  }

  /** The table as it is stored now. */
  async read(id: string): Promise<StoredTable> {
    const row = await this.rowOf(id);
    if (!row) throw noSuchTable();
    const game = this.games.get(row.game);
    const config = configOf({ ...summaryOfRow(row), game, secret: row.secret });
    if (row.status === 'open') return { ...unstarted(config), origin: await this.originOf(config) };
    if (row.seq === 0) return pausedAtTheDeal(config);

    const known = this.recent.get(id);
    const { position, migrated } =
      known?.seq === row.seq ? known : await this.positionAt(id, game.id, row.seq);
    return this.remember({ ...config, seq: row.seq, position, migrated });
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

  async branchOf({ id, playedOn }: TableConfig): Promise<Branch | null> {
    return playedOn ? branchOf(this.database.sql, id) : null;
  }

  async storedSeq(id: string): Promise<number> {
    const row = await this.seqOf(id);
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

  /** It leaves out that table's id, which may be its key. */
  private async originOf(config: TableConfig): Promise<Origin | undefined> {
    const from = (await this.branchOf(config))?.from;
    const row = from && (await this.rowOf(from.tableId));
    if (!row) return undefined;
    const seats = summaryOfRow(row).seats.map((seat): Origin['seats'][number] => {
      if (seat.kind === 'bot') return seat;
      return 'name' in seat ? { kind: 'player', name: seat.name } : { kind: 'anonymous' };
    });
    return { seq: from.seq, steps: row.seq, seats };
  }
}
