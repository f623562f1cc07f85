import { Injectable } from '@nestjs/common';
import {
  delayOf,
  invitedTo,
  playersAt,
  type PlayerRef,
  type Seek,
  type SeekState,
} from '@turnstone/contracts';
import { keptFor, mustSeat, requestedOptions } from '@turnstone/table';
import { blocksAmong } from '../../accounts';
import { lockSite, stillWith, type Queries } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { SiteTime } from '../../platform/site-time';
import {
  Games,
  ListingService,
  OpeningService,
  SeatingService,
  type OpenTables,
} from '../../tables';
import { newcomer, pointsOf } from '../ratings';
import { company, isRated, stakesOf } from './pairing';

/** Someone who has not asked again for this long has gone. */
export const SEEK_LIFETIME_MS = 8000;
/** A matched table closes unless all have sat down by then, and those who are left search on. */
export const MATCH_LIFETIME_MS = 12_000;
export const OFFER_BOTS_MS = 20_000;

/**
 * Quick matches. Seekers ask again and again, and whoever completes a group opens its table. Each
 * then takes the seat that is kept for them, so that no game starts for someone who has just left.
 */
@Injectable()
export class MatchmakingService {
  constructor(
    private readonly games: Games,
    private readonly listing: ListingService,
    private readonly opening: OpeningService,
    private readonly seating: SeatingService,
    private readonly time: SiteTime,
  ) {}

  async seek(user: PlayerRef, asked: Seek): Promise<SeekState> {
    const game = this.games.offered(asked.game);
    mustSeat(game, asked.players);
    const wanted = { ...asked, options: requestedOptions(game, asked.options) };
    const now = this.time.now();
    const { tableId, since, kept } = await this.oneAtATime(async (queries, open) => {
      const seat = await this.matchedSeat(queries, user.id);
      const own = await this.renew(queries, user, wanted, now, seat !== null);
      const tableId = own.tableId ?? (await this.match(queries, open, own, wanted, now));
      const kept = seat?.isKept && seat.tableId;
      return { since: own.since, tableId, kept };
    });
    if (kept && kept !== tableId) await this.seating.expire(kept).catch(logFailure);
    return { tableId, waitedMs: now - since, offerBots: now - since >= OFFER_BOTS_MS };
  }

  /** If a seat is already kept for them, its table closes, and the others search on. */
  async giveUp(playerId: string): Promise<void> {
    const seat = await this.oneAtATime(async (queries) => {
      const seat = await this.matchedSeat(queries, playerId);
      await queries.seek.deleteMany({ where: { playerId } });
      return seat;
    });
    if (seat?.isKept) await this.seating.expire(seat.tableId).catch(logFailure);
  }

  /** On all nodes, so that nobody is matched twice. */
  private oneAtATime<Value>(
    work: (queries: Queries, open: OpenTables) => Promise<Value>,
  ): Promise<Value> {
    return this.opening.openWithin(async (queries, open) => {
      await lockSite(queries, 'matchmaking');
      return work(queries, open);
    });
  }

  private async renew(
    queries: Queries,
    user: PlayerRef,
    wanted: Seek,
    now: number,
    isMatched: boolean,
  ) {
    const { game, options, players, clock } = wanted;
    const [playerId, stakes] = [user.id, stakesOf(user, wanted)];
    // A delay of 0 is the same clock as none.
    const pace = { ...clock, delaySeconds: delayOf(clock) / 1000 || undefined };
    const pool = JSON.stringify([game, options, players, pace]);
    const known = await queries.seek.findUnique({ where: { playerId } });
    // A seeker stops asking while at a matched table. If that closes, they keep their place.
    const goesOn =
      known?.pool === pool &&
      known.stakes === stakes &&
      (known.tableId ? isMatched : known.seenAt > now - MATCH_LIFETIME_MS - SEEK_LIFETIME_MS);
    if (goesOn) {
      await queries.seek.updateMany({ where: { playerId }, data: { seenAt: now } });
      return known;
    }
    const rating = await queries.rating.findUnique({
      where: { playerId_game: { playerId, game } },
    });
    const fresh = {
      pool,
      stakes,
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
    open: OpenTables,
    { playerId, pool }: { playerId: string; pool: string },
    { game, options, players, clock }: Seek,
    now: number,
  ): Promise<string | null> {
    const found = await queries.seek.findMany({
      where: { pool, tableId: null, seenAt: { gt: now - SEEK_LIFETIME_MS } },
      include: { player: { select: { id: true, name: true } } },
    });
    const seekers = stillWith('player', found);
    const own = seekers.find((seeker) => seeker.playerId === playerId);
    if (!own || seekers.length < players) return null;
    const avoid = await blocksAmong(
      queries,
      seekers.map((seeker) => seeker.playerId),
    );
    const others = seekers.filter((seeker) => seeker !== own);
    const matched = company(own, others, { size: players, now }, avoid);
    if (!matched) return null;

    const seats = matched
      .toSorted((one, other) => one.since - other.since)
      .map(({ player }) => keptFor(player));
    const rated = matched.every(isRated);
    const tableId = await open.hosted({
      config: { game, options, seats, clock, rated, hostId: playerId, visibility: 'public' },
      lifetimeMs: MATCH_LIFETIME_MS,
    });
    await queries.seek.updateMany({
      where: { playerId: { in: matched.map((seeker) => seeker.playerId) } },
      data: { tableId },
    });
    return tableId;
  }

  /** A player's seat, kept or taken, at the table that they were matched at. None once its game starts. */
  private async matchedSeat(queries: Queries, playerId: string) {
    const tableId = (await queries.seek.findUnique({ where: { playerId } }))?.tableId;
    const [table] = await this.listing.summaries(tableId ? [tableId] : [], queries);
    if (table?.status !== 'open') return null;
    const isKept = invitedTo(table).includes(playerId);
    return isKept || playersAt(table).includes(playerId) ? { tableId: table.id, isKept } : null;
  }
}
