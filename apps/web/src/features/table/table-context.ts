import type { LiveTable, TableState } from '@turnstone/client';
import { playedByBot, type Course, type LogEntry, type Table } from '@turnstone/contracts';
import type { BoardKit, Wording } from '@turnstone/ui';

export type GameEvent = LogEntry['events'][number];

/** A board as the page sees it, which knows nothing of the game. */
export type Kit = BoardKit<object, { type: string }, GameEvent>;

/** It has no `view` only if its rules fail to draw one. Its players can still end it. */
export type StartedTable = Table & { course: Course };

export function isStarted(table: Table): table is StartedTable {
  return table.course !== null;
}

/** One visit to a table whose game has started: what the parts of its page share. */
export interface TableContext extends Omit<TableState, 'table'> {
  live: LiveTable;
  table: StartedTable;
  kit: Kit;
  names: string[];
  wording: Wording<object, { type: string }, GameEvent>;
  /** The viewer's seats that they have not resigned. */
  own: number[];
}

/** Whether the table waits for its viewer. People who share a device need no calling. */
export function isCalling(table: Table): boolean {
  const { viewer } = table;
  return (
    isStarted(table) &&
    viewer !== 'spectator' &&
    table.decisionId !== null &&
    !playedByBot(table, viewer) &&
    table.seats[viewer]?.kind === 'player'
  );
}
