import { isDeepStrictEqual } from 'node:util';
import type { PlayedRound } from './event-audit';

export interface ConfirmedMove {
  tableId: string;
  seq: number;
  commandId: string;
  action: object;
}

export interface StoredStep {
  tableId: string;
  seq: number;
  commandId: string | null;
  action: object | null;
}

export interface StoredTable {
  id: string;
  seq: number;
  status: string;
}

/** What the players were told, to compare with what the database has. */
export class Ledger {
  readonly moves: ConfirmedMove[] = [];
  readonly tables = new Set<string>();
  readonly rounds: PlayedRound[] = [];
  /** How often a move was refused because the server or its database was away. */
  refusals = 0;

  /** Lists every broken guarantee. Call it only once every move has been answered. */
  audit(tables: StoredTable[], steps: StoredStep[]): string[] {
    const stepsAt = new Map<string, StoredStep[]>(tables.map(({ id }) => [id, []]));
    for (const step of steps) stepsAt.get(step.tableId)?.push(step);
    const storedTables = new Map(tables.map((table) => [table.id, table]));
    return [
      ...this.lostMoves(steps),
      ...this.extraMoves(steps),
      ...[...this.tables].flatMap((id) => faultsOf(id, storedTables.get(id), stepsAt.get(id))),
    ];
  }

  private lostMoves(steps: StoredStep[]): string[] {
    const stored = new Map(steps.map((step) => [placeOf(step), step]));
    return this.moves
      .filter((move) => !isDeepStrictEqual(stored.get(placeOf(move)), move))
      .map((move) => `The confirmed move at ${placeOf(move)} is lost`);
  }

  private extraMoves(steps: StoredStep[]): string[] {
    const confirmed = new Set(this.moves.map(placeOf));
    return steps
      .filter((step) => step.commandId !== null && !confirmed.has(placeOf(step)))
      .map((step) => `The move at ${placeOf(step)} is a repeat, or was never confirmed`);
  }
}

const placeOf = ({ tableId, seq }: Pick<StoredStep, 'tableId' | 'seq'>) => `${tableId} #${seq}`;

function faultsOf(id: string, table?: StoredTable, steps: StoredStep[] = []): string[] {
  if (!table) return [`Table ${id} is lost`];
  const numbers = steps.map(({ seq }) => seq).sort((one, other) => one - other);
  const whole = numbers.length === table.seq && numbers.every((seq, index) => seq === index + 1);
  return [
    ...(whole ? [] : [`The steps of table ${id} don't run from 1 to ${table.seq}`]),
    ...(table.status === 'finished' ? [] : [`The game at table ${id} did not finish`]),
  ];
}
