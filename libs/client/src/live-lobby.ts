import {
  byUrgency,
  newestFirst,
  takesPart,
  type PageChange,
  type TableList,
  type TableSummary,
} from '@turnstone/contracts';
import type { Connection } from './connection';
import { LiveList } from './live-list';

export interface LobbyState {
  status: 'loading' | 'live' | 'failed';
  /** Open and running public tables, newest first. Only those of the first page are kept up to date. */
  listed: TableSummary[];
  /** Where the next page of `listed` starts, if there is one. */
  next: string | null;
  /** The player's own tables, those that wait on them first. */
  mine: TableSummary[];
  /** Site time minus this device's time, for the tables' deadlines. */
  skew: number;
}

/** One of the player's own tables as it is now, or only its id if it is theirs no longer. */
type OwnChange = [id: string, table?: TableSummary];

/** The lobby's two lists, kept up to date. */
export class LiveLobby extends LiveList<LobbyState, OwnChange | PageChange> {
  private hasLaterPages = false;

  constructor(
    connection: Connection,
    private readonly playerId: string | undefined,
  ) {
    super(connection, { status: 'loading', listed: [], next: null, mine: [], skew: 0 });
    this.start(
      connection.on('lobby:page', (change) => this.receive(change)),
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
    this.hasLaterPages = true;
    this.update({ listed: [...listed, ...fresh].sort(newestFirst), next });
  }

  protected async watch(): Promise<LobbyState> {
    const { listed, mine, now } = await this.connection.ask('lobby:watch', {});
    this.hasLaterPages = false;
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

  protected apply(change: OwnChange | PageChange): void {
    if (Array.isArray(change)) this.applyToOwn(change);
    else this.applyToPage(change);
  }

  private applyToOwn([id, table]: OwnChange): void {
    const others = this.get().mine.filter((known) => known.id !== id);
    this.update({ mine: byUrgency(others.concat(table ?? []), this.playerId ?? '') });
  }

  private applyToPage({ tables, gone, overflow, next }: PageChange): void {
    const { hasLaterPages } = this;
    const dropped = [...tables.map(({ id }) => id), ...gone, ...(hasLaterPages ? [] : overflow)];
    const kept = this.get().listed.filter(({ id }) => !dropped.includes(id));
    this.update({
      listed: [...kept, ...tables].sort(newestFirst),
      ...(!hasLaterPages && { next }),
    });
  }
}
