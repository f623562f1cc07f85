import {
  byUrgency,
  newestFirst,
  takesPart,
  type TableList,
  type TableSummary,
} from '@turnstone/contracts';
import type { Connection } from './connection';
import { Store } from './store';

const RETRY_MS = 2000;

export interface LobbyState {
  status: 'loading' | 'live' | 'failed';
  /** Open and running public tables, newest first. */
  listed: TableSummary[];
  /** Where the next page of `listed` starts, if there is one. */
  next: string | null;
  /** The player's own tables, those that wait on them first. */
  mine: TableSummary[];
}

/** The lobby's two lists, kept up to date. */
export class LiveLobby extends Store<LobbyState> {
  /** Changes that arrive while the lists are on their way, and may be newer than they are. */
  private held?: [id: string, table?: TableSummary][];
  private readonly stops: (() => void)[];
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connection: Connection,
    private readonly playerId: string | undefined,
  ) {
    super({ status: 'loading', listed: [], next: null, mine: [] });
    this.stops = [
      connection.on('connect', () => void this.sync()),
      connection.on('lobby:table', (table) => this.replace(table.id, table)),
      connection.on('lobby:gone', ({ tableId }) => this.replace(tableId)),
    ];
    if (connection.get().status === 'online') void this.sync();
  }

  /** Adds a further page, fetched over HTTP. */
  append({ tables, next }: TableList): void {
    const { listed } = this.get();
    const fresh = tables.filter(({ id }) => !listed.some((known) => known.id === id));
    this.update({ listed: [...listed, ...fresh].sort(newestFirst), next });
  }

  close(): void {
    this.held = undefined;
    clearTimeout(this.retry);
    for (const stop of this.stops) stop();
    if (this.connection.get().status !== 'online') return;
    this.connection.ask('lobby:unwatch', {}).catch(() => undefined);
  }

  private async sync(): Promise<void> {
    clearTimeout(this.retry);
    const held: typeof this.held = (this.held = []);
    const lobby = await this.connection.ask('lobby:watch', {}).catch(() => undefined);
    if (this.held !== held) return;
    this.held = undefined;
    if (!lobby) {
      this.update({ status: 'failed' });
      this.retry = setTimeout(() => void this.sync(), RETRY_MS);
      return;
    }
    const { listed, mine } = lobby;
    this.update({
      status: 'live',
      listed: listed.tables.sort(newestFirst),
      next: listed.next,
      mine,
    });
    for (const change of held) this.replace(...change);
  }

  private replace(id: string, table?: TableSummary): void {
    if (this.held) {
      this.held.push([id, table]);
      return;
    }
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
