import {
  byUrgency,
  newestFirst,
  takesPart,
  type TableList,
  type TableSummary,
} from '@turnstone/contracts';
import type { Connection } from './connection';
import { LiveList } from './live-list';

export interface LobbyState {
  status: 'loading' | 'live' | 'failed';
  /** Open and running public tables, newest first. */
  listed: TableSummary[];
  /** Where the next page of `listed` starts, if there is one. */
  next: string | null;
  /** The player's own tables, those that wait on them first. */
  mine: TableSummary[];
  /** Site time minus this device's time, for the tables' deadlines. */
  skew: number;
}

/** A table as it is now, or only its id if it is gone. */
type Change = [id: string, table?: TableSummary];

/** The lobby's two lists, kept up to date. */
export class LiveLobby extends LiveList<LobbyState, Change> {
  constructor(
    connection: Connection,
    private readonly playerId: string | undefined,
  ) {
    super(connection, { status: 'loading', listed: [], next: null, mine: [], skew: 0 });
    this.start(
      connection.on('lobby:table', (table) => this.receive([table.id, table])),
      connection.on('lobby:gone', ({ tableId }) => this.receive([tableId])),
      connection.on('player:gone', ({ playerId: gone }) => {
        if (this.get().mine.some((table) => takesPart(table, gone))) void this.sync();
      }),
    );
  }

  /** Adds a further page, fetched over HTTP. */
  append({ tables, next }: TableList): void {
    const { listed } = this.get();
    const fresh = tables.filter(({ id }) => !listed.some((known) => known.id === id));
    this.update({ listed: [...listed, ...fresh].sort(newestFirst), next });
  }

  protected async watch(): Promise<LobbyState> {
    const { listed, mine, now } = await this.connection.ask('lobby:watch', {});
    return {
      status: 'live',
      listed: listed.tables.sort(newestFirst),
      next: listed.next,
      mine,
      skew: now - Date.now(),
    };
  }

  protected unwatch() {
    return this.connection.ask('lobby:unwatch', {});
  }

  protected override failed(): void {
    this.update({ status: 'failed' });
  }

  protected apply([id, table]: Change): void {
    const { playerId = '' } = this;
    const { listed, mine } = this.get();
    const withTable = (tables: TableSummary[], belongs: (table: TableSummary) => boolean) => [
      ...tables.filter((known) => known.id !== id),
      ...(table && belongs(table) ? [table] : []),
    ];
    this.update({
      listed: withTable(listed, isListed).sort(newestFirst),
      mine: byUrgency(
        withTable(mine, (known) => takesPart(known, playerId)),
        playerId,
      ),
    });
  }
}

function isListed({ visibility, status }: TableSummary): boolean {
  return visibility === 'public' && status !== 'finished';
}
