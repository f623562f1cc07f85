import { Injectable } from '@nestjs/common';
import {
  conflict,
  invalid,
  invitedTo,
  noSuchPlayer,
  notFound,
  type Cut,
  type NewTable,
  type PlayerRef,
  type Seat,
  type TableConfig,
  type Visibility,
} from '@turnstone/contracts';
import { sidesOf } from '@turnstone/engine';
import { commitmentTo } from '@turnstone/records';
import {
  isOpen,
  keptFor,
  mustSeat,
  openLifetime,
  requestedOptions,
  requestedSeat,
  unstarted,
  withFirstSeatFirst,
  withSeed,
  type Branch,
} from '@turnstone/table';
import { randomBytes } from 'node:crypto';
import { accountNamed, mustNotBeBlocked } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, dueFrom, type Player, type Queries } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { SiteTime } from '../../platform/site-time';
import { Games } from '../games';
import { HookRunner, type SeatingEvent } from '../hooks';
import { SeatWriter } from './seat-writer';
import { mustHaveRoom } from './table-limits';

/** A table that is about to be opened. */
export interface Plan extends Pick<SeatingEvent, 'occasion' | 'follows'> {
  config: Omit<TableConfig, 'sides'>;
  id?: string;
  branch?: Branch | null;
  cut?: Cut;
  /** How long it waits for its players, if not as long as its clock says. */
  lifetimeMs?: number;
}

/** Opens a table, and gives its id. */
export type OpenTables = (plan: Plan) => Promise<string>;

export const newTableId = (visibility: Visibility) =>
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
    private readonly hooks: HookRunner,
  ) {}

  /** Settles the secret of a player's next table, before the site hears their seed for it. */
  async nextCommitment(playerId: string): Promise<string> {
    const { player: players } = this.database.prisma;
    await players.updateMany({
      where: { id: playerId, nextSecret: null },
      data: { nextSecret: newSecret() },
    });
    const player = await players.findUnique({ where: { id: playerId } });
    if (!player) throw noSuchPlayer();
    // Another of their requests may have just used it.
    if (!player.nextSecret) return this.nextCommitment(playerId);
    return commitmentTo(player.nextSecret);
  }

  async create(host: PlayerRef, { cut, ...wanted }: NewTable, branch?: Branch): Promise<string> {
    const game = this.games.offered(wanted.game);
    mustSeat(game, wanted.seats.length);
    const options = requestedOptions(game, wanted.options);
    const seats: Seat[] = [];
    let { rated } = wanted;
    for (const request of wanted.seats) {
      if (typeof request === 'object' && 'invite' in request) {
        const invitee = await this.invitee(request.invite);
        seats.push(keptFor(invitee));
        rated &&= invitee.ownerId === null;
      } else seats.push(requestedSeat(request, host));
    }
    const config = { ...wanted, options, seats, rated, hostId: host.id };
    return this.open({ config, branch, cut, occasion: 'challenge' });
  }

  async open(plan: Plan & { config: { hostId: string } }): Promise<string> {
    const { hostId } = plan.config;
    const invited = invitedTo(plan.config);
    if (new Set([hostId, ...invited]).size <= invited.length) {
      throw invalid('yourself', 'you can invite neither yourself, nor anyone twice');
    }
    if (invited.length > 0) {
      await mustNotBeBlocked(this.database.prisma, hostId, invited);
      for (const id of invited) await mustNotBeBlocked(this.database.prisma, id, [hostId]);
      await this.rates.spend('invitations', hostId);
    }
    const event = await this.database.transaction((queries) => this.store(queries, plan));
    this.hooks.seating.next(event);
    return event.id;
  }

  /** Runs `work` in one transaction with the tables that it opens. */
  async openWithin<Value>(
    work: (queries: Queries, open: OpenTables) => Promise<Value>,
  ): Promise<Value> {
    const { value, opened } = await this.database.transaction(async (queries) => {
      const opened: SeatingEvent[] = [];
      const value = await work(queries, async (plan) => {
        const seating = await this.store(queries, plan);
        opened.push(seating);
        return seating.id;
      });
      return { value, opened };
    });
    for (const seating of opened) this.hooks.seating.next(seating);
    return value;
  }

  private async store(queries: Queries, plan: Plan): Promise<SeatingEvent> {
    const { id = newTableId(plan.config.visibility), cut, branch = null, occasion, follows } = plan;
    // An event goes on to its end, even if its game is no longer offered.
    const { event, game: gameId } = plan.config;
    const game = event ? this.games.get(gameId) : this.games.offered(gameId);
    const sides = sidesOf(game, plan.config.seats.length, plan.config.options);
    const config = { ...plan.config, sides, rated: plan.config.rated && sides.length > 1 };
    const { seats, ...columns } = config;
    // An event's table has no host.
    const { hostId } = config;
    if (hostId) await mustHaveRoom(queries, hostId, seats.some(isOpen));

    const secret = hostId && cut ? await takeSecret(queries, hostId, cut) : newSecret();
    const createdAt = new Date(this.clock.now()).toISOString();
    const drawn = unstarted({
      ...config,
      ...{ id, secret, createdAt, revision: 0, playedOn: branch ? true : undefined },
      game,
      seats: hostId ? withSeed(seats, hostId, cut?.seed) : seats,
    });
    const table = event ? withFirstSeatFirst(drawn, newSecret) : drawn;
    const dueAt = dueFrom(this.time.now() + (plan.lifetimeMs ?? openLifetime(config)));
    await queries.table.createMany({
      data: {
        ...columns,
        id,
        secret: table.secret,
        createdAt,
        dueAt,
        ...(branch && { branch: { ...branch } }),
      },
    });
    return this.seats.store(queries, table, branch, { occasion, follows });
  }

  private async invitee(name: string): Promise<Player> {
    const player = await accountNamed(this.database.prisma, name);
    if (player && !player.bannedAt) return player;
    throw notFound('no-such-player', `no account is named ${name}`, { name });
  }
}

/** Each secret deals once: after the game it is public. The player's row must be locked. */
async function takeSecret(queries: Queries, id: string, { commitment }: Cut): Promise<string> {
  const secret = (await queries.player.findUnique({ where: { id } }))?.nextSecret;
  if (!secret || commitmentTo(secret) !== commitment) throw staleCommitment();
  await queries.player.updateMany({ where: { id }, data: { nextSecret: null } });
  return secret;
}
