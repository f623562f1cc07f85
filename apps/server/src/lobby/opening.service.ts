import { Injectable } from '@nestjs/common';
import {
  invitedTo,
  type Cut,
  type NewTable,
  type PlayerRef,
  type Seat,
  type Visibility,
} from '@turnstone/contracts';
import { commitmentTo } from '@turnstone/records';
import { randomBytes } from 'node:crypto';
import { accountNamed } from '../accounts/names';
import { mustNotBeBlocked } from '../chat/blocks';
import { Database, type Ask } from '../database/database';
import type { Player } from '../database/generated/client';
import { RateLimits } from '../edge/rate-limits';
import { conflict, invalid, noSuchPlayer, notFound } from '../problems/refused';
import { Games } from '../site/games';
import { openLifetime } from '../tables/rulings/duties';
import { unstarted, type Branch, type Setting } from '../tables/table';
import { TableNews, type SeatingNews } from '../tables/table-news';
import { Clock } from '../time/clock';
import { SiteTime } from '../time/site-time';
import { SeatWriter } from './seat-writer';
import * as seating from './seating';
import { mustHaveRoom } from './table-limits';

/** A table that is about to be opened. */
export interface Plan
  extends
    Pick<Setting, 'game' | 'seats' | 'visibility' | 'clock' | 'rated'>,
    Pick<SeatingNews, 'occasion' | 'follows'> {
  hostId: string;
  id?: string;
  branch?: Branch | null;
  cut?: Cut;
  /** How long it waits for its players, if not as long as its clock says. */
  lifetimeMs?: number;
}

const newId = (visibility: Visibility) =>
  randomBytes(visibility === 'private' ? 16 : 9).toString('base64url');
const newSecret = () => randomBytes(32).toString('base64url');

export const staleCommitment = () =>
  conflict('stale-commitment', 'that is not the commitment of this table: ask for it again');

/** Opens tables. */
@Injectable()
export class OpeningService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly seats: SeatWriter,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    private readonly news: TableNews,
  ) {}

  /** Settles the secret of a player's next table, before the site hears their seed for it. */
  async nextCommitment(playerId: string): Promise<string> {
    const [player] = await this.database.ask<{ nextSecret: string }>`
      UPDATE "Player" SET "nextSecret" = coalesce("nextSecret", ${newSecret()})
      WHERE id = ${playerId} RETURNING "nextSecret"`;
    if (!player) throw noSuchPlayer();
    return commitmentTo(player.nextSecret);
  }

  async create(host: PlayerRef, wanted: NewTable, branch?: Branch): Promise<string> {
    const game = this.games.get(wanted.game);
    seating.mustSeat(game, wanted.seats.length);
    const seats: Seat[] = [];
    let { rated } = wanted;
    for (const request of wanted.seats) {
      if (typeof request === 'object' && 'invite' in request) {
        const invitee = await this.invitee(request.invite);
        seats.push(seating.keptFor(invitee));
        rated &&= invitee.ownerId === null;
      } else seats.push(seating.requestedSeat(request, host));
    }
    return this.open({
      ...wanted,
      game,
      seats,
      rated,
      branch,
      hostId: host.id,
      occasion: 'challenge',
    });
  }

  async open(plan: Plan): Promise<string> {
    const invited = invitedTo(plan);
    if (new Set([plan.hostId, ...invited]).size <= invited.length) {
      throw invalid('yourself', 'you can invite neither yourself, nor anyone twice');
    }
    if (invited.length > 0) {
      await mustNotBeBlocked(this.database.ask, plan.hostId, invited);
      await this.rates.spend('invitations', plan.hostId);
    }
    const news = await this.database.askTogether((ask) => this.store(ask, plan));
    this.news.seating.next(news);
    return news.id;
  }

  /** In the caller's transaction. They pass the news on once it is committed. */
  async store(ask: Ask, plan: Plan): Promise<SeatingNews> {
    const { game, visibility, clock, rated, hostId, cut, occasion, follows, branch = null } = plan;
    const seats = seating.withSeed(plan.seats, hostId, cut?.seed);
    await mustHaveRoom(ask, hostId, seats.some(seating.isOpen));

    const secret = cut ? await takeSecret(ask, hostId, cut) : newSecret();
    const createdAt = new Date(this.clock.now()).toISOString();
    const id = plan.id ?? newId(visibility);
    const dueAt = this.time.now() + (plan.lifetimeMs ?? openLifetime(plan));
    await ask`
      INSERT INTO "Table" (id, game, visibility, clock, rated, secret, "createdAt", "hostId", "dueAt", branch)
      VALUES (${id}, ${game.id}, ${visibility}::text::"Visibility", ${JSON.stringify(clock)}::text::json,
        ${rated}, ${secret}, ${createdAt}::text::timestamptz, ${hostId}, ${dueAt},
        ${branch && JSON.stringify(branch)}::text::json)`;
    const table = unstarted({
      ...plan,
      id,
      seats,
      secret,
      createdAt,
      playedOn: branch ? true : undefined,
    });
    return this.seats.store(ask, table, branch, { occasion, follows });
  }

  private async invitee(name: string): Promise<Player> {
    const player = await accountNamed(this.database.prisma, name);
    if (player && !player.bannedAt) return player;
    throw notFound('no-such-player', `no account is named ${name}`, { name });
  }
}

/** Each secret deals once: after the game it is public. The player's row must be locked. */
async function takeSecret(ask: Ask, id: string, { commitment }: Cut): Promise<string> {
  const [player] = await ask<{ nextSecret: string | null }>`
    SELECT "nextSecret" FROM "Player" WHERE id = ${id}`;
  if (!player?.nextSecret || commitmentTo(player.nextSecret) !== commitment)
    throw staleCommitment();
  await ask`UPDATE "Player" SET "nextSecret" = null WHERE id = ${id}`;
  return player.nextSecret;
}
