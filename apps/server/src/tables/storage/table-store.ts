import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Origin } from '@turnstone/contracts';
import { LRUCache } from 'lru-cache';
import { batched, inOrderOf, shared } from '../../database/batching';
import { Database } from '../../database/database';
import { noSuchTable } from '../../problems/refused';
import { Games } from '../../site/games';
import { Clock } from '../../time/clock';
import { pausedAtTheDeal } from '../rulings/pause';
import {
  settingOf,
  unstarted,
  type Branch,
  type Setting,
  type StartedTable,
  type Table,
} from '../table';
import { branchOf, readRows, summaryOfRow } from './rows';
import { StepReader } from './step-reader';

/** A table that nobody has moved at or opened for this long leaves memory. */
export const IDLE_MS = 3 * 60_000;
const PURGE_EVERY_MS = 30_000;
/** Nobody waits for a heartbeat, and a quiet site has thousands. */
const HEARTBEATS_GATHER_MS = 50;

/** Loads tables. Memory is only a cache here: the database has the last word. */
@Injectable()
export class TableStore implements OnModuleInit, OnModuleDestroy {
  private readonly recent: LRUCache<string, StartedTable>;
  private stopPurging?: () => void;

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly steps: StepReader,
    private readonly clock: Clock,
  ) {
    this.recent = new LRUCache({ max: 20_000, ttl: IDLE_MS, ttlResolution: 0, perf: clock });
  }

  private readonly rowOf = batched(async (ids: readonly string[]) =>
    inOrderOf(ids, await readRows(this.database.ask, ids), ({ id }) => id),
  );

  private readonly seqOf = batched(
    async (ids: readonly string[]) => {
      const rows = await this.database.ask<{ id: string; seq: number }>`
      SELECT id, seq FROM "Table" WHERE id = ANY(${ids}::text[])`;
      return inOrderOf(ids, rows, ({ id }) => id);
    },
    { waitMs: HEARTBEATS_GATHER_MS },
  );

  private readonly positionAt = shared((id: string, game: string, seq: number) =>
    this.steps.positionAt(id, this.games.get(game), seq),
  );

  onModuleInit(): void {
    this.stopPurging = this.clock.every(PURGE_EVERY_MS, () => this.recent.purgeStale());
  }

  onModuleDestroy(): void {
    this.stopPurging?.();
  }

  get inMemory(): number {
    return this.recent.size;
  }

  /** The table as it is stored now. */
  async read(id: string): Promise<Table> {
    const row = await this.rowOf(id);
    if (!row) throw noSuchTable();
    const game = this.games.get(row.game);
    const setting = settingOf({ ...summaryOfRow(row), game, secret: row.secret });
    if (row.status === 'open')
      return { ...unstarted(setting), origin: await this.originOf(setting) };
    if (row.seq === 0) return pausedAtTheDeal(setting);

    const known = this.recent.get(id);
    const { position, migrated } =
      known?.seq === row.seq ? known : await this.positionAt(id, game.id, row.seq);
    return this.remember({ ...setting, seq: row.seq, position, migrated });
  }

  /** The table as this node last knew it, which another node may have overtaken. */
  async recall(id: string, leastSeq = 0): Promise<Table> {
    return this.peek(id, leastSeq) ?? this.read(id);
  }

  /** Like `recall`, from memory alone. */
  peek(id: string, leastSeq: number): StartedTable | undefined {
    const known = this.recent.get(id);
    return known && known.seq >= leastSeq ? known : undefined;
  }

  async branchOf({ id, playedOn }: Setting): Promise<Branch | null> {
    return playedOn ? branchOf(this.database.ask, id) : null;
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
  private async originOf(setting: Setting): Promise<Origin | undefined> {
    const from = (await this.branchOf(setting))?.from;
    const row = from && (await this.rowOf(from.tableId));
    if (!row) return undefined;
    const seats = summaryOfRow(row).seats.map((seat): Origin['seats'][number] => {
      if (seat.kind === 'bot') return seat;
      return 'name' in seat ? { kind: 'player', name: seat.name } : { kind: 'anonymous' };
    });
    return { seq: from.seq, steps: row.seq, seats };
  }
}
