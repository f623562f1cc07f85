import { start } from './moves';
import type { TableBase } from './table';

/** Far more than it takes at the largest table, unless the game never lets seat 0 begin. */
const MOST_DRAWS = 500;

/**
 * An event shares the first move out by seating. Where a game draws lots for it, this draws secrets
 * until the lot falls on the first seat, so the rest of the deal is as random as ever, and verifies.
 */
export function withFirstSeatFirst<Table extends TableBase>(
  table: Table,
  newSecret: () => string,
): Table {
  for (let draws = 0; draws < MOST_DRAWS && firstMoverAt(table) !== 0; draws++) {
    table = { ...table, secret: newSecret() };
  }
  return table;
}

function firstMoverAt(table: TableBase): number {
  try {
    return table.game.firstMover?.(start(table, null, 0).position.state) ?? 0;
  } catch {
    // A set-up that throws pauses the table, as it starts.
    return 0;
  }
}
