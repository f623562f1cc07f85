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
import { at, sidesOf, type Game } from '@turnstone/engine';
import { commitmentTo } from '@turnstone/records';
import {
  configOf,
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
  type OpenTable,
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

type Config = Omit<TableConfig, 'sides'>;

/** What is stored or announced with a new table, besides the table. */
interface Circumstances extends Pick<SeatingEvent, 'occasion' | 'follows'> {
  branch?: Branch | null;
  /** How long it waits for its players, if not as long as its clock says. */
  lifetimeMs?: number;
}

/** A table that a player is about to host. */
interface Plan extends Circumstances {
  config: Config & { hostId: string };
  id?: string;
  cut?: Cut;
}

/** The two ways to open tables inside a transaction. */
export interface OpenTables {
  /** Gives the table's id. */
  hosted(plan: Plan): Promise<string>;
  forEvent(tables: { id: string; config: Omit<Config, 'hostId'> }[]): Promise<void>;
}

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

  async open(plan: Plan): Promise<string> {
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
    return this.openWithin((_, open) => open.hosted(plan));
  }

  /** Runs `work` in one transaction with the tables that it opens. */
  async openWithin<Value>(
    work: (queries: Queries, open: OpenTables) => Promise<Value>,
  ): Promise<Value> {
    const { value, opened } = await this.database.transaction(async (queries) => {
      const opened: SeatingEvent[] = [];
      const value = await work(queries, {
        hosted: async (plan) => {
          const table = await this.hostedTable(queries, plan);
          opened.push(...(await this.store(queries, [table], plan)));
          return table.id;
        },
        forEvent: async (plans) => {
          const tables = plans.map(({ id, config }) => this.eventTable(id, config));
          opened.push(...(await this.store(queries, tables, {})));
        },
      });
      return { value, opened };
    });
    for (const seating of opened) this.hooks.seating.next(seating);
    return value;
  }

  private async hostedTable(queries: Queries, { config, id, cut }: Plan): Promise<OpenTable> {
    const { hostId, seats, visibility } = config;
    const game = this.games.offered(config.game);
    await mustHaveRoom(queries, hostId, seats.some(isOpen));
    const secret = cut ? await takeSecret(queries, hostId, cut) : newSecret();
    const seeded = { ...config, seats: withSeed(seats, hostId, cut?.seed) };
    return this.newTable(id ?? newTableId(visibility), game, seeded, secret);
  }

  private eventTable(id: string, config: Omit<Config, 'hostId'>): OpenTable {
    // An event goes on to its end, even if its game is no longer offered.
    const game = this.games.get(config.game);
    const table = this.newTable(id, game, { ...config, hostId: null }, newSecret());
    return withFirstSeatFirst(table, newSecret);
  }

  private newTable(id: string, game: Game, config: Config, secret: string): OpenTable {
    const sides = sidesOf(game, config.seats.length, config.options);
    const rated = config.rated && sides.length > 1;
    const createdAt = new Date(this.clock.now()).toISOString();
    return unstarted({ ...config, id, game, sides, rated, secret, createdAt, revision: 0 });
  }

  private async store(
    queries: Queries,
    tables: OpenTable[],
    { branch = null, lifetimeMs, occasion, follows }: Circumstances,
  ): Promise<SeatingEvent[]> {
    const rows = tables.map((table) => {
      const { id, secret } = table;
      const createdAt = new Date(table.createdAt);
      const columns = { ...configOf(table), seats: undefined };
      const dueAt = dueFrom(this.time.now() + (lifetimeMs ?? openLifetime(table)));
      return { ...columns, id, secret, createdAt, dueAt, ...(branch && { branch: { ...branch } }) };
    });
    // Prisma keeps the plan of a `create`, and makes that of a `createMany` anew each time.
    if (rows.length === 1) await queries.table.create({ data: at(rows, 0), select: { id: true } });
    else await queries.table.createMany({ data: rows });
    const playedOn = branch ? true : undefined;
    return this.seats.create(
      queries,
      tables.map((table) => ({ table: { ...table, playedOn }, branch, occasion, follows })),
    );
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
