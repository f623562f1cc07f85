import { call, Connection, LiveChat, LiveTable } from '@turnstone/client';
import type { Table } from '@turnstone/contracts';
import type { Visit } from './turnstone';
import type { Client } from './client';

/**
 * What a table's page keeps open: the table, its chat and the inbox. It reconnects as a page does.
 */
export class RealClient implements Client {
  static readonly arrive = async (visit: Visit): Promise<RealClient> => {
    const client = new RealClient(visit);
    await client.live.until(({ table }) => table);
    client.firstHeartbeat = setTimeout(() => void client.live.heartbeat(), visit.firstHeartbeatMs);
    return client;
  };

  private readonly connection: Connection;
  private readonly live: LiveTable;
  private readonly chat: LiveChat;
  private firstHeartbeat?: NodeJS.Timeout;
  /** What it knew when it last lost its socket. */
  private stale?: Table;

  private constructor(readonly visit: Visit) {
    this.connection = new Connection(visit.site);
    this.live = new LiveTable(this.connection, visit.tableId);
    this.chat = new LiveChat(this.connection, { tableId: visit.tableId });
    this.connection.on(
      'connect',
      () => void call(visit.site, 'GET /api/me/inbox').catch(() => undefined),
    );
    this.connection.subscribe(() => {
      if (this.connection.get().status !== 'online') this.stale = this.live.get().table;
    });
  }

  /** Whether it is connected, and has been sent its table since it was. */
  get hasTable(): boolean {
    return this.live.get().table !== this.stale;
  }

  step(): number {
    return this.live.get().table?.seq ?? 0;
  }

  isToAct(): boolean {
    return Boolean(this.live.get().table?.decisionId);
  }

  move(): Promise<void> {
    const { table } = this.live.get();
    if (!table) throw new Error('The table is gone');
    return this.live.move(this.visit.choose(table));
  }

  resign(): Promise<void> {
    return this.live.command('resign');
  }

  onChange(listener: () => void): void {
    this.live.subscribe(listener);
  }

  close(): void {
    clearTimeout(this.firstHeartbeat);
    // The socket first, as when a tab is closed.
    this.connection.close();
    this.live.close();
    this.chat.close();
  }
}
