import { Inject, Injectable } from '@nestjs/common';
import {
  noSuchTable,
  seatKeptFor,
  seatsOf,
  TableId,
  takesPart,
  type Snapshot,
  type TableSummary,
} from '@turnstone/contracts';
import { summaryOf } from '@turnstone/table';
import { meFor, type Caller } from '../../accounts';
import { Clock } from '../../platform/clock';
import { shared } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { SETTINGS, type Settings } from '../../platform/settings';
import { SiteTime } from '../../platform/site-time';
import { ListingService, WatchingService } from '../../tables';
import { InboxService } from '../notifications';

/** The home page, a table, its TV and the guides. The others fetch what they show. */
const DRAWN_PAGES = /^\/(t\/[^/]+(\/tv)?|games\/.+)?$/;

/** Enough tables to fill a screen. The socket brings the rest. */
const SHOWN = { listed: 12, mine: 30 };

type Contents = Omit<Snapshot, 'takenAt' | 'me'>;

export const hasSnapshot = (path: string) => DRAWN_PAGES.test(path);

/** Reads for a page what its socket would, in the same way. */
@Injectable()
export class Snapshots {
  constructor(
    private readonly watching: WatchingService,
    private readonly listing: ListingService,
    private readonly inbox: InboxService,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** It may be a second old, which the socket makes good. */
  private readonly listed = shared(async () =>
    (await this.listing.listed()).tables.slice(0, SHOWN.listed),
  );

  async of(path: string, caller: Caller | undefined): Promise<Snapshot> {
    const isAdmitted = caller !== undefined || !this.settings.INVITE_ONLY;
    // A page without its contents asks for them, and shows what is wrong.
    const contents = isAdmitted && (await this.contentsAt(path, caller?.user.id).catch(logFailure));
    return { ...contents, takenAt: this.clock.now(), me: meFor(caller, this.settings) };
  }

  private async contentsAt(path: string, playerId?: string): Promise<Contents> {
    if (path === '/') return this.home(playerId);
    const [, section, id, screen] = path.split('/');
    const tableId = section === 't' && TableId.safeParse(id).data;
    return tableId ? this.table(tableId, screen === 'tv' ? undefined : playerId) : {};
  }

  private async home(playerId?: string): Promise<Contents> {
    const [listed, mine, inbox] = await Promise.all([
      this.listed(),
      playerId ? this.listing.of(playerId) : [],
      playerId ? this.inbox.page(playerId) : undefined,
    ]);
    return { lobby: { listed, mine: mine.slice(0, SHOWN.mine), now: this.time.now() }, inbox };
  }

  private async table(tableId: string, playerId?: string): Promise<Contents> {
    const watched = await this.watching.watch({ tableId }, playerId, (table) =>
      mayBeInHtml(summaryOf(table), playerId) ? Promise.resolve() : Promise.reject(noSuchTable()),
    );
    // The reader is here, though their socket is not yet.
    const own = seatsOf(watched.table, playerId);
    const goneSince = watched.presence.goneSince.map((at, seat) =>
      own.includes(seat) ? null : at,
    );
    return { watched: { ...watched, presence: { ...watched.presence, goneSince } } };
  }
}

/** Chat apps fetch the links that pass through them, and must learn nothing of a private table. */
function mayBeInHtml(table: TableSummary, playerId?: string): boolean {
  if (table.visibility === 'public') return true;
  return !!playerId && (takesPart(table, playerId) || seatKeptFor(table, playerId) !== undefined);
}
