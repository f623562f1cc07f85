import {
  placesOf,
  type Course,
  type Deed,
  type Origin,
  type Result,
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
  /** Seats in the order that they resigned. */
  resignations: number[];
  result: Result | null;
}

/** A state of another game, that a table is played on from. */
export interface Branch extends Pick<Position, 'state' | 'stateVersion'> {
  /** That game's table and step. */
  from?: { tableId: string; seq: number };
}

/** What is settled before the game starts. */
export interface TableConfig extends Omit<TableSummary, 'game' | 'status' | 'toAct' | 'result'> {
  game: Game;
  secret: string;
}

export interface OpenTable extends TableConfig {
  seq: 0;
  position: null;
  origin?: Origin;
}

export interface StartedTable extends TableConfig {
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
  announcements?: Announcement[];
  draws?: [bound: number, value: number][];
}

/** Who asked for a step, and their name for the request. */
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

export function timed(table: StartedTable): Timed {
  const { clock, seats, position } = table;
  return { clock, seats, toAct: toActAt(table), course: position.course };
}

export function summaryOf(table: StoredTable): TableSummary {
  const { id, game, visibility, clock, rated, hostId, seats, playedOn, createdAt, position } =
    table;
  return {
    id,
    game: game.id,
    visibility,
    clock,
    rated,
    hostId,
    seats,
    playedOn,
    createdAt,
    status: statusOf(table),
    toAct: awaitedAt(table),
    result: position?.result ?? null,
  };
}

/** Leaves behind whatever else `source` has, which would go stale at the next step. */
export function configOf(source: TableConfig): TableConfig {
  const { id, game, visibility, clock, rated, hostId, seats, playedOn, createdAt, secret } = source;
  return { id, game, visibility, clock, rated, hostId, seats, playedOn, createdAt, secret };
}

export function unstarted(config: TableConfig): OpenTable {
  return { ...configOf(config), seq: 0, position: null };
}

export function after(table: StoredTable, { position }: Change): StartedTable {
  return Object.assign(configOf(table), { seq: table.seq + 1, position });
}
