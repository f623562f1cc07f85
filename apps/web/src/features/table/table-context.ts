import type { LiveTable, TableState } from '@turnstone/client';
import { playedByBot, type Course, type LogEntry, type Table } from '@turnstone/contracts';
import type { BoardKit, Wording } from '@turnstone/ui';

export type GameEvent = LogEntry['events'][number];

/** A board as the page sees it, which knows nothing of the game. */
export type Kit = BoardKit<object, { type: string }, GameEvent>;

/** `view` is missing only if the game's rules threw. Its players can still end the game. */
export type StartedTable = Table & { course: Course };

export function isStarted(table: Table): table is StartedTable {
  return table.course !== null;
}

/** What the components of a started table share. */
export interface TableContext extends Omit<TableState, 'table'> {
  /** Absent in the first HTML, where nothing can be sent yet. */
  live: LiveTable | undefined;
  table: StartedTable;
  kit: Kit;
  names: string[];
  wording: Wording<object, { type: string }, GameEvent>;
  /** The viewer's seats that they have not resigned. */
  own: number[];
}

/** Whether to alert the viewer that it is their turn. Hot-seat players are not alerted. */
export function isViewersTurn(table: Table): boolean {
  const { viewer } = table;
  return (
    isStarted(table) &&
    viewer !== 'spectator' &&
    table.decisionId !== null &&
    !table.orders?.due &&
    !playedByBot(table, viewer) &&
    table.seats[viewer]?.kind === 'player'
  );
}
