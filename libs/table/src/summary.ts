import { deadline, isThinking, type Progress, type TableSummary } from '@turnstone/contracts';
import {
  awaitedAt,
  configOf,
  stateOf,
  statusOf,
  timed,
  type StartedTable,
  type StoredTable,
} from './table';

/** A table as lists show it. */
export function summaryOf(table: StoredTable): TableSummary {
  return { ...headingOf(table), movedAt: table.movedAt, progress: progressOf(table) };
}

/** The part of a summary that a table's own page needs too. */
export function headingOf(table: StoredTable): Omit<TableSummary, 'movedAt' | 'progress'> {
  const { id, playedOn, createdAt, position } = table;
  return {
    id,
    playedOn,
    createdAt,
    status: statusOf(table),
    toAct: awaitedAt(table),
    result: position?.result ?? null,
    ...configOf(table),
  };
}

/** Nothing unless the game is running. */
export function progressOf(table: StoredTable): Progress | undefined {
  if (!table.position || table.position.result) return undefined;
  const clocks = timed(table);
  return {
    summary: gameSummary(table),
    deadlines: table.seats.map((_, seat) =>
      isThinking(clocks, seat) ? deadline(clocks, seat) : null,
    ),
  };
}

/** A table whose rules throw is paused by its next step, and must still be listed. */
function gameSummary(table: StartedTable): Progress['summary'] {
  const { game } = table;
  try {
    return game.summary?.(game.view(stateOf(table), 'spectator')) ?? null;
  } catch {
    return null;
  }
}
