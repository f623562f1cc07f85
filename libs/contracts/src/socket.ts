import { z } from 'zod';
import type { SessionEnding } from './accounts';
import type { Channel, ChatMessage, ChatPage } from './chat';
import type { Club } from './club';
import type { Delta } from './delta';
import type { AtEvent, ClubEvent } from './events';
import {
  CommandOptions,
  CommandType,
  Move,
  OrdersRequest,
  type SeatOrders,
  Viewer,
  type Confirmation,
  type LogEntry,
  type Table,
} from './play';
import type { Problem } from './problem';
import { TableId, type TableList, type TableSummary } from './tables';

export const AtTable = z.object({ tableId: TableId });
export type AtTable = z.infer<typeof AtTable>;

export const Watch = AtTable.extend({
  seat: Viewer.optional(),
  /** Watches as if signed out, so that a big screen is not taken for a player who is there. */
  onlooker: z.boolean().optional(),
  /** How far the watcher has the log already, and whose it is. The reply's then starts after that. */
  heard: z.object({ seq: z.int(), viewer: Viewer }).optional(),
});
export type Watch = z.infer<typeof Watch>;

export const TableMove = AtTable.extend(Move.shape);
export type TableMove = z.infer<typeof TableMove>;

export const TableCommand = AtTable.extend({ type: CommandType, ...CommandOptions.shape });
export type TableCommand = z.infer<typeof TableCommand>;

export const TableOrders = AtTable.extend(OrdersRequest.shape);
export type TableOrders = z.infer<typeof TableOrders>;

export interface Presence {
  spectators: number;
  /** For each seat, the site time since which its player has been gone. Null if they are here. */
  goneSince: (number | null)[];
}

export interface Watched {
  table: Table;
  log: LogEntry[];
  presence: Presence;
}

/** One step, as one audience may know it. */
export interface StepMessage extends AtTable, LogEntry {
  /** Leads from this audience's `Scene` before to its `Scene` after. */
  delta: Delta;
  /** A seat's orders, if the step changed them. */
  orders?: SeatOrders;
}

export interface Lobby {
  listed: TableList;
  mine: TableSummary[];
  /** Site time. */
  now: number;
}

/** How the first page of public tables has changed. */
export interface PageChange extends TableList {
  /** The ids of those that have left it, as they have ended, closed or started. */
  gone: string[];
  /** The ids of those that newer ones have pushed to a later page. */
  overflow: string[];
}

/** What a client may ask, and what it is answered. */
export interface Requests {
  'table:watch': [Watch, Watched];
  'table:unwatch': [AtTable, null];
  'table:seq': [AtTable, Pick<Table, 'seq' | 'now'>];
  'table:move': [TableMove, Confirmation];
  'table:command': [TableCommand, Confirmation];
  'table:orders': [z.input<typeof TableOrders>, SeatOrders];
  'lobby:watch': [object, Lobby];
  'lobby:unwatch': [object, null];
  'event:watch': [AtEvent, ClubEvent];
  'event:unwatch': [AtEvent, null];
  'chat:watch': [Channel, ChatPage];
  'chat:unwatch': [Channel, null];
}

export type Reply<Value> = { ok: Value } | { problem: Problem };

export type Answer<Name extends keyof Requests> = Promise<Reply<Requests[Name][1]>>;

/** What the server sends unasked. */
export interface Pushes {
  'table:step': (step: StepMessage) => void;
  /** The seats or the status changed, and perhaps the watcher's place with them: watch again. */
  'table:changed': (table: AtTable) => void;
  /** The seat's player has changed its orders, perhaps on another device. */
  'table:orders': (change: AtTable & { seat: number; orders: SeatOrders }) => void;
  'table:presence': (presence: AtTable & Presence) => void;
  /** Its players have opened the table `rematchId`. */
  'table:rematch': (table: AtTable & { rematchId: string }) => void;
  /** At most once a second. `tables` are only those that are new to the page, or have changed. */
  'lobby:page': (change: PageChange) => void;
  /** These two are about a player's own tables, and come at most once a second for each. */
  'lobby:table': (table: TableSummary) => void;
  'lobby:gone': (table: AtTable) => void;
  /** To its watchers, at most twice a second. `event` is null if it was called off. */
  'event:changed': (change: AtEvent & { event: ClubEvent | null }) => void;
  /** To each player of a round that has started. */
  'event:seated': (seat: AtEvent & AtTable & { live: boolean }) => void;
  'chat:message': (message: ChatMessage) => void;
  /** Messages were taken away, or spectators' were revealed: watch again. */
  'chat:changed': (channel: Channel) => void;
  /** Also as a socket connects, once an admin has changed anything. */
  'club:changed': (club: Club) => void;
  'inbox:changed': () => void;
  /** The socket is closed next. */
  'session:ended': (ending: { reason: SessionEnding }) => void;
  /** An account was deleted: its name and its messages are to go. */
  'player:gone': (player: { playerId: string }) => void;
}
