import { Injectable } from '@nestjs/common';
import {
  conflict,
  limits,
  seatsOf,
  withDelta,
  type Deed,
  type Delta,
  type LogEntry,
  type RecordedStep,
  type Viewer,
} from '@turnstone/contracts';
import type { Announcement, Game } from '@turnstone/engine';
import { logEntryFor } from '@turnstone/records';
import {
  stateOf,
  type Command,
  type Position,
  type StartedTable,
  type StoredTable,
} from '@turnstone/table';
import AsyncLock from 'async-lock';
import { LRUCache } from 'lru-cache';
import { batched, Database } from '../../platform/database';
import { WHOLE_POSITION_EVERY } from './step-writer';
import { selectSeqOf, selectSteps, STEPS_A_BLOCK, type Span } from './steps.repository';

interface StoredChange {
  position: Position | null;
  patch: Record<string, Delta> | null;
}

export type StoredStep = StoredChange &
  Pick<RecordedStep, 'deed' | 'at' | 'announcements' | 'draws'>;

/** A span takes milliseconds to read, and a move may have to wait for one statement. */
const SPANS_AT_ONCE = 8;
const BLOCKS_SEARCHED_AT_ONCE = 2;

type LogRow = [seq: number, deed: Deed, announcements: Announcement[]];

/** Reads stored steps. It never runs the rules, so a change to them can't break an old game. */
@Injectable()
export class StepReader {
  /** Whole games are read one slice at a time, however many are asked for, so that moves get through. */
  private readonly slicing = new AsyncLock({ maxPending: Infinity });

  /** The last page of the logs that were opened lately. Whoever opens one next needs only what is new. */
  private readonly logTails = new LRUCache<string, LogRow[]>({ max: 200 });

  constructor(private readonly database: Database) {}

  private readonly stepsIn = batched(
    (spans: readonly Span[]) => selectSteps(this.database.sql, spans),
    {
      largest: SPANS_AT_ONCE,
    },
  );

  /** The position after a step: the last whole one or a later one that is `known`, with the changes since. */
  async positionAt(
    tableId: string,
    game: Game,
    seq: number,
    known?: StartedTable,
  ): Promise<Pick<StartedTable, 'position' | 'migrated'>> {
    const beforeWhole = seq - (seq % WHOLE_POSITION_EVERY) - 1;
    // Changes are stored from positions as they are stored, which a migrated one is not.
    const isOfUse = known && !known.migrated && known.seq > beforeWhole && known.seq < seq;
    const [after, from] = isOfUse ? [known.seq, known.position] : [beforeWhole, undefined];
    const changes = (await this.stepsIn({
      tableId,
      after,
      last: seq,
      part: 'changes',
    })) as StoredChange[];
    const position = changes.reduce<Position | undefined>(positionAfter, from);
    if (!position) throw new RangeError(`Step ${seq} is not stored`);

    if (position.stateVersion === game.stateVersion) return { position };
    if (position.stateVersion > game.stateVersion) {
      throw conflict('newer-data', 'a newer Turnstone stored this game: upgrade to open it');
    }
    try {
      const state = stateOf({ game, position });
      return { position: { ...position, state, stateVersion: game.stateVersion }, migrated: true };
    } catch {
      // It throws again wherever the state is needed, and that pauses the table.
      return { position };
    }
  }

  /** One page of the log, which ends at step `last`. */
  async log(
    tableId: string,
    viewer: Viewer,
    last: number,
    steps: number = limits.logStepsPerPage,
  ): Promise<LogEntry[]> {
    const after = Math.max(0, last - steps);
    if (after >= last) return [];
    const tail = this.logTails.get(tableId) ?? [];
    const among = tail.filter(([seq]) => seq > after && seq <= last);
    const known = among[0]?.[0] === after + 1 ? among : [];
    const span: Span = { tableId, after: after + known.length, last, part: 'log' };
    const rows =
      span.after < last ? [...known, ...((await this.stepsIn(span)) as LogRow[])] : known;
    if (rows.length >= tail.length && last >= (tail.at(-1)?.[0] ?? 0))
      this.logTails.set(tableId, rows);
    return rows.map(([seq, deed, announcements]) =>
      logEntryFor(seq, { deed, announcements }, viewer),
    );
  }

  /** Every step of a game, whole, one block at a time. */
  async *slices(tableId: string, lastSeq: number): AsyncIterable<StoredStep[]> {
    for (let after = -1; after < lastSeq; after += STEPS_A_BLOCK) {
      const span: Span = { tableId, after, last: after + STEPS_A_BLOCK, part: 'all' };
      yield (await this.slicing.acquire('', () => this.stepsIn(span))) as StoredStep[];
    }
  }

  /** The step that a command became, if it was sent before. */
  async seqOf(table: StoredTable, command: Command): Promise<number | undefined> {
    if (command.commandId === undefined || seatsOf(table, command.playerId).length === 0)
      return undefined;
    // An archive has no index, so it is searched in pieces, from its end.
    const piece = table.position?.result ? BLOCKS_SEARCHED_AT_ONCE : Infinity;
    for (let last = Math.floor(table.seq / STEPS_A_BLOCK); last >= 0; last -= piece) {
      const blocks = { first: Math.max(0, last - piece + 1), last };
      const seq = await selectSeqOf(this.database.sql, table.id, command, blocks);
      if (seq !== undefined) return seq;
    }
    return undefined;
  }
}

export function positionAfter(
  before: Position | undefined,
  { position, patch }: StoredChange,
): Position {
  if (position) return position;
  if (!before || !patch) throw new RangeError('A change is stored with no position before it');
  return withDelta(before, patch);
}
