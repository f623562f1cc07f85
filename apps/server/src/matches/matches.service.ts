import { Injectable } from '@nestjs/common';
import type { PlayerRef, Seek, SeekState } from '@turnstone/contracts';
import { blocksAmong } from '../chat/blocks';
import { askIn, Database, type Queries } from '../database/database';
import { OpeningService } from '../lobby/opening.service';
import { keptFor, mustSeat } from '../lobby/seating';
import { SeatingService } from '../lobby/seating.service';
import { logFailure } from '../problems/explain';
import { newcomer, pointsOf } from '../ratings/rating';
import { Games } from '../site/games';
import { TableNews, type SeatingNews } from '../tables/table-news';
import { SiteTime } from '../time/site-time';
import { company } from './pairing';

/** Someone who has not asked again for this long has gone. */
export const SEEK_LIFETIME_MS = 8000;
/** After this long, the others have given up on someone who was matched and did not sit down. */
export const MATCH_LIFETIME_MS = 90_000;
export const OFFER_BOTS_MS = 20_000;

/**
 * Quick matches. Seekers ask again and again, and whoever completes a company opens its table. Each
 * then takes the seat that is kept for them, so that no game starts for someone who has just left.
 */
@Injectable()
export class MatchesService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly opening: OpeningService,
    private readonly seating: SeatingService,
    private readonly time: SiteTime,
    private readonly news: TableNews,
  ) {}

  async seek(user: PlayerRef, asked: Seek): Promise<SeekState> {
    mustSeat(this.games.get(asked.game), asked.players);
    const wanted = { ...asked, rated: asked.rated && !user.guest };
    const now = this.time.now();
    const { tableId, since, opened, kept } = await this.oneAtATime(async (queries) => {
      const kept = await keptSeatAt(queries, user.id);
      const own = await this.renew(queries, user.id, wanted, now, kept);
      const opened = own.tableId ? undefined : await this.match(queries, own, wanted, now);
      return { since: own.since, tableId: opened?.id ?? own.tableId, opened, kept };
    });
    if (opened) this.news.seating.next(opened);
    if (kept && kept !== tableId) await this.seating.leave(kept, user.id).catch(logFailure);
    return { tableId, waitedMs: now - since, offerBots: now - since >= OFFER_BOTS_MS };
  }

  /** A seat that is already kept for them is opened to others. */
  async giveUp(playerId: string): Promise<void> {
    const kept = await this.oneAtATime(async (queries) => {
      const tableId = await keptSeatAt(queries, playerId);
      await queries.seek.deleteMany({ where: { playerId } });
      return tableId;
    });
    if (kept) await this.seating.leave(kept, playerId).catch(logFailure);
  }

  /** On all nodes, so that nobody is matched twice. */
  private oneAtATime<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value> {
    return this.database.transaction(async (queries) => {
      await queries.$executeRaw`SELECT pg_advisory_xact_lock(2)`;
      return work(queries);
    });
  }

  private async renew(
    queries: Queries,
    playerId: string,
    wanted: Seek,
    now: number,
    kept?: string,
  ) {
    const { game, players, clock, rated } = wanted;
    const pool = JSON.stringify([game, players, clock, rated]);
    const known = await queries.seek.findUnique({ where: { playerId } });
    if (kept && known?.pool === pool && known.seenAt > now - MATCH_LIFETIME_MS) return known;

    const goesOn = known?.pool === pool && !known.tableId && known.seenAt > now - SEEK_LIFETIME_MS;
    if (goesOn) return queries.seek.update({ where: { playerId }, data: { seenAt: now } });
    const rating = await queries.rating.findUnique({
      where: { playerId_game: { playerId, game } },
    });
    const fresh = {
      pool,
      points: pointsOf(rating ?? newcomer),
      since: now,
      seenAt: now,
      tableId: null,
    };
    return queries.seek.upsert({
      where: { playerId },
      create: { playerId, ...fresh },
      update: fresh,
    });
  }

  private async match(
    queries: Queries,
    { playerId, pool }: { playerId: string; pool: string },
    { game, players, clock, rated }: Seek,
    now: number,
  ): Promise<SeatingNews | undefined> {
    const seekers = await queries.seek.findMany({
      where: { pool, tableId: null, seenAt: { gt: now - SEEK_LIFETIME_MS } },
      include: { player: { select: { id: true, name: true } } },
    });
    const own = seekers.find((seeker) => seeker.playerId === playerId);
    if (!own || seekers.length < players) return undefined;
    const avoid = await blocksAmong(
      queries,
      seekers.map((seeker) => seeker.playerId),
    );
    const others = seekers.filter((seeker) => seeker !== own);
    const matched = company(own, others, { size: players, now }, avoid);
    if (!matched) return undefined;

    const seats = matched
      .toSorted((one, other) => one.since - other.since)
      .map(({ player }) => keptFor(player));
    const plan = { game: this.games.get(game), seats, clock, rated, hostId: playerId };
    const opened = await this.opening.store(askIn(queries), { ...plan, visibility: 'public' });
    await queries.seek.updateMany({
      where: { playerId: { in: matched.map((seeker) => seeker.playerId) } },
      data: { tableId: opened.id },
    });
    return opened;
  }
}

/** The table that a player was matched at, until they take their seat there or lose it. */
async function keptSeatAt(queries: Queries, playerId: string): Promise<string | undefined> {
  const where = { keptForId: playerId, table: { seeks: { some: { playerId } } } };
  return (await queries.seat.findFirst({ where }))?.tableId;
}
