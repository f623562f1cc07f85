import { Injectable } from '@nestjs/common';
import {
  limits,
  MINUTE_MS,
  type Following,
  type ListedPlayer,
  type Online,
  type PlayerList,
  type Profile,
} from '@turnstone/contracts';
import { refOf } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, inOrderOf } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { ListingService } from '../../tables';
import {
  selectAccounts,
  selectCurrentTables,
  selectMatches,
  selectPlayers,
  selectTies,
  type PlayerRow,
  type Ties,
} from './members.repository';
import { fitTo, wordsOf } from './name-search';
import { OnlineService } from './online.service';

/** Nobody is at a table that has seen no move for this long. */
export const IDLE_TABLE_MS = 15 * MINUTE_MS;
/** A search ranks this many of the accounts that fit, and as many of the players who are online. */
const CANDIDATES = 200;

/** What decides how players are shown to one reader. */
interface Reader extends Ties {
  id: string | undefined;
  /** The ids of all who are online, blocked or not. */
  online: ReadonlySet<string>;
}

type Order = (one: ListedPlayer, other: ListedPlayer) => number;

const names = new Intl.Collator('en', { numeric: true });

/** The usual order of a list: the followed, who is online, accounts before guests, and names. */
const byCloseness: Order = (one, other) =>
  Number(other.followed) - Number(one.followed) ||
  Number(other.online) - Number(one.online) ||
  Number(one.player.guest) - Number(other.player.guest) ||
  names.compare(one.player.name, other.player.name);

/** Lists players as one reader may know them. */
@Injectable()
export class MembersService {
  constructor(
    private readonly database: Database,
    private readonly presence: OnlineService,
    private readonly listing: ListingService,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  async all(readerId: string | undefined, after = ''): Promise<PlayerList> {
    const found = await selectAccounts(this.database.sql, after, limits.rowsPerPage + 1);
    const page = found.slice(0, limits.rowsPerPage);
    const ids = page.map(({ id }) => id);
    const players = await this.listed(ids, await this.reader(readerId));
    const last = found.length > page.length ? page.at(-1) : undefined;
    return { players: await this.withTables(players), next: last?.name ?? null };
  }

  /** Guests have no name of their own, and are found only while they are online or followed. */
  async search(typed: string, readerId: string | undefined): Promise<PlayerList> {
    const words = wordsOf(typed);
    if (words.length === 0) return { players: [], next: null };
    const reader = await this.reader(readerId);
    const accounts = await selectMatches(this.database.sql, words, CANDIDATES);
    const candidates = new Set([...accounts, ...reader.followed, ...onlineFor(reader, CANDIDATES)]);
    const fitOf = fitTo(typed);
    const fitting = (await this.listed([...candidates], reader)).flatMap((listed) => {
      const fit = fitOf(listed.player.name);
      const isFindable = !listed.player.guest || listed.online || listed.followed;
      return fit !== undefined && isFindable ? { listed, fit } : [];
    });
    fitting.sort(
      (one, other) =>
        Number(other.fit === 0) - Number(one.fit === 0) ||
        Number(other.listed.followed) - Number(one.listed.followed) ||
        one.fit - other.fit ||
        byCloseness(one.listed, other.listed),
    );
    const best = fitting.slice(0, limits.rowsPerPage).map(({ listed }) => listed);
    return { players: await this.withTables(best), next: null };
  }

  async online(readerId: string | undefined, most: number): Promise<Online> {
    const reader = await this.reader(readerId);
    const ids = onlineFor(reader, most);
    const players = (await this.listed(ids, reader)).filter(({ online }) => online);
    const unseen = [...reader.blocked, readerId ?? ''].filter((id) => reader.online.has(id));
    return {
      players: await this.withTables(players.sort(byCloseness)),
      count: reader.online.size - unseen.length - (ids.length - players.length),
    };
  }

  async followedBy(playerId: string): Promise<Following> {
    const reader = await this.reader(playerId);
    const players = await this.listed([...reader.followed], reader);
    return { players: await this.withTables(players.sort(byCloseness)) };
  }

  /** For a profile. Running games would tell when their player is online, and so are hidden with that. */
  async activityOf(playerId: string, readerId: string | undefined): Promise<Profile['activity']> {
    const isOwn = playerId === readerId;
    // Nobody follows or blocks themselves.
    const reader = await this.reader(isOwn ? undefined : readerId);
    const [row] = await this.rows([playerId], reader);
    if (!row) return null;
    const { online, followed } = listedAs(row, reader);
    const isShown = isOwn || !row.hidesPresence;
    const tables = isShown ? await this.listing.runningOf(playerId, { publicOnly: !isOwn }) : [];
    return { online, followed, tables, now: this.time.now() };
  }

  private async reader(id: string | undefined): Promise<Reader> {
    return {
      id,
      ...(await selectTies(this.database.sql, id)),
      online: await this.presence.shown(),
    };
  }

  /** In the order of `ids`, without the blocked, the banned and the deleted. */
  private async rows(ids: string[], { blocked }: Reader): Promise<PlayerRow[]> {
    const allowed = ids.filter((id) => !blocked.has(id));
    const rows = await selectPlayers(this.database.sql, allowed);
    return inOrderOf(allowed, rows, ({ id }) => id).flatMap((row) => row ?? []);
  }

  private async listed(ids: string[], reader: Reader): Promise<ListedPlayer[]> {
    return (await this.rows(ids, reader)).map((row) => listedAs(row, reader));
  }

  private async withTables(players: ListedPlayer[]): Promise<ListedPlayer[]> {
    const tables = await selectCurrentTables(
      this.database.sql,
      players.flatMap(({ online, player }) => (online ? player.id : [])),
      new Date(this.clock.now() - IDLE_TABLE_MS),
    );
    const tableOf = new Map(tables.map(({ playerId, ...table }) => [playerId, table]));
    return players.map((listed) => ({ ...listed, table: tableOf.get(listed.player.id) ?? null }));
  }
}

function listedAs(row: PlayerRow, reader: Reader): ListedPlayer {
  return {
    player: refOf(row),
    // The row may be newer than the reading of who is online.
    online: reader.online.has(row.id) && !row.hidesPresence,
    followed: reader.followed.has(row.id),
    table: null,
  };
}

/** The ids of up to `most` others who are online, starting with those whom the reader follows. */
function onlineFor({ id: readerId, followed, blocked, online }: Reader, most: number): string[] {
  const ids = new Set<string>();
  for (const group of [followed, online]) {
    for (const id of group) {
      if (ids.size === most) break;
      if (online.has(id) && id !== readerId && !blocked.has(id)) ids.add(id);
    }
  }
  return [...ids];
}
