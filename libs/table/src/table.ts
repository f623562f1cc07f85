import {
  placesOf,
  TableConfig,
  type Absence,
  type Course,
  type Deed,
  type Origin,
  type Pace,
  type Result,
  type SeatOrders,
  type TableSummary,
  type Timed,
} from '@turnstone/contracts';
import { upgradeState, type Announcement, type Game } from '@turnstone/engine';

/** Everything that a step can change. It is never changed in place. */
export interface Position {
  stateVersion: number;
  /** Of the rules that made `state`. Absent for 1. */
  rulesVersion?: number;
  state: object;
  /** How far the table's stream of chance has been read. */
  drawn: number;
  /** By seat: the id of the decision that it faces, or null. */
  decisions: (string | null)[];
  course: Course;
  /** By seat: how much of the decision that it faces has been charged, by others' steps. */
  spent?: number[];
  /** The steps that `course.undoableBy` can go back to, latest last. */
  undoSteps: number[];
  /** Seats that were given more time, and have not moved since. */
  reprieved?: number[];
  /** By seat: the last step in which its player moved by hand, or 0. */
  lastMoves?: number[];
  /** Seats in the order that they resigned. */
  resignations: number[];
  result: Result | null;
}

/** A state of another game, that a table is played on from. */
export interface Branch extends Pick<Position, 'state' | 'stateVersion'> {
  /** That game's table and step. */
  from?: { tableId: string; seq: number };
}

export interface StoredOrders extends SeatOrders {
  /** Of the latest requests that changed them, so that a repeat changes nothing. */
  commandIds: string[];
}

/** What players have asked of the server. They change it without a step, so no rival can tell. */
export interface Instructions {
  /** By seat. */
  orders?: Record<number, StoredOrders | undefined>;
  pace?: Pace;
}

/** A table without its position. */
export interface TableBase
  extends
    Omit<TableConfig, 'game'>,
    Pick<TableSummary, 'id' | 'playedOn' | 'createdAt' | 'movedAt'> {
  game: Game;
  secret: string;
  /** Counts the changes that are no steps. */
  revision: number;
  instructions?: Instructions;
  /** By seat, at a correspondence table. */
  absences?: Absence[][];
}

export interface OpenTable extends TableBase {
  seq: 0;
  position: null;
  origin?: Origin;
}

export interface StartedTable extends TableBase {
  /** 0 only while a fault in the rules' set-up keeps it paused. */
  seq: number;
  position: Position;
  /** Set if `position` is a migrated form of what is stored, so that no patch can follow it. */
  migrated?: true;
}

export type StoredTable = OpenTable | StartedTable;

/** A step that has been decided, and is yet to be stored. */
export interface Change {
  deed: Deed;
  position: Position;
  /** Set if the step used an order up. */
  instructions?: Instructions;
  announcements?: Announcement[];
  draws?: [bound: number, value: number][];
}

/** Who asked for a step, and the id that they gave the request. */
export interface Command {
  playerId: string;
  commandId: string | undefined;
}

export interface NewStep {
  before: StoredTable;
  change: Change;
  table: StartedTable;
  command?: Command;
}

/** The state for today's rules. It throws where their set-up or their migration has failed. */
export function stateOf({ game, position }: { game: Game; position: Branch }): object {
  return upgradeState(game, position.state, position.stateVersion);
}

export function toActAt({ position }: Pick<StoredTable, 'position'>): number[] {
  return placesOf(position?.decisions ?? [], (id) => id !== null);
}

/** Whose turn lists announce. A bot finishes the game for a seat that has resigned. */
export function awaitedAt(table: StoredTable): number[] {
  return toActAt(table).filter((seat) => !table.position?.resignations.includes(seat));
}

export function statusOf({ position }: StoredTable): TableSummary['status'] {
  if (!position) return 'open';
  return position.result ? 'finished' : 'playing';
}

/** Whether ratings, or an event's points, depend on the game. */
export function hasStakes({ rated, event }: TableBase): boolean {
  return rated || event !== undefined;
}

export function timed(table: StartedTable): Timed {
  const { clock, seats, position, absences } = table;
  return { clock, seats, toAct: toActAt(table), course: position.course, absences };
}

const CONFIG_KEYS = TableConfig.keyof().options;

/** The fields of `source` that belong to a config, and no others. */
export function configIn<Source extends { [Key in keyof TableConfig]: unknown }>(source: Source) {
  const fields = CONFIG_KEYS.map((key) => [key, source[key]]);
  return Object.fromEntries(fields) as Pick<Source, keyof TableConfig>;
}

export function configOf(table: TableBase): TableConfig {
  return { ...configIn(table), game: table.game.id };
}

export function unstarted(table: TableBase): OpenTable {
  return { ...table, seq: 0, position: null };
}

export function after(table: StoredTable, change: Change): StartedTable {
  const { position, instructions = table.instructions } = change;
  return { ...table, seq: table.seq + 1, position, instructions, migrated: undefined };
}

/** Whether `one` is a later state of the same table than `other`. */
export function isLater(one: StoredTable, other: StoredTable): boolean {
  return one.seq > other.seq || one.revision > other.revision;
}
