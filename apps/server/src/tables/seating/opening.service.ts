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
  type Visibility,
} from '@turnstone/contracts';
import { commitmentTo } from '@turnstone/records';
import {
  isOpen,
  keptFor,
  mustSeat,
  openLifetime,
  requestedSeat,
  unstarted,
  withSeed,
  type Branch,
  type TableConfig,
} from '@turnstone/table';
import { randomBytes } from 'node:crypto';
import { accountNamed, mustNotBeBlocked } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, sqlIn, type Player, type Queries, type SqlTag } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { SiteTime } from '../../platform/site-time';
import { Games } from '../games';
import { HookRunner, type SeatingEvent } from '../hooks';
import { SeatWriter } from './seat-writer';
import { mustHaveRoom } from './table-limits';

/** A table that is about to be opened. */
export interface Plan
  extends
    Pick<TableConfig, 'game' | 'seats' | 'visibility' | 'clock' | 'rated'>,
    Pick<SeatingEvent, 'occasion' | 'follows'> {
  hostId: string;
  id?: string;
  branch?: Branch | null;
  cut?: Cut;
  /** How long it waits for its players, if not as long as its clock says. */
  lifetimeMs?: number;
}

/** Opens a table, and gives its id. */
export type OpenTables = (plan: Plan) => Promise<string>;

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
    private readonly hooks: HookRunner,
  ) {}

  /** Settles the secret of a player's next table, before the site hears their seed for it. */
  async nextCommitment(playerId: string): Promise<string> {
    const [player] = await this.database.sql<{ nextSecret: string }>`
      UPDATE "Player" SET "nextSecret" = coalesce("nextSecret", ${newSecret()})
      WHERE id = ${playerId} RETURNING "nextSecret"`;
    if (!player) throw noSuchPlayer();
    return commitmentTo(player.nextSecret);
  }

  async create(host: PlayerRef, wanted: NewTable, branch?: Branch): Promise<string> {
    const game = this.games.get(wanted.game);
    mustSeat(game, wanted.seats.length);
    const seats: Seat[] = [];
    let { rated } = wanted;
    for (const request of wanted.seats) {
      if (typeof request === 'object' && 'invite' in request) {
        const invitee = await this.invitee(request.invite);
        seats.push(keptFor(invitee));
        rated &&= invitee.ownerId === null;
      } else seats.push(requestedSeat(request, host));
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
      await mustNotBeBlocked(this.database.sql, plan.hostId, invited);
      await this.rates.spend('invitations', plan.hostId);
    }
    const event = await this.database.sqlTransaction((sql) => this.store(sql, plan));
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
        const seating = await this.store(sqlIn(queries), plan);
        opened.push(seating);
        return seating.id;
      });
      return { value, opened };
    });
    for (const seating of opened) this.hooks.seating.next(seating);
    return value;
  }

  private async store(sql: SqlTag, plan: Plan): Promise<SeatingEvent> {
    const { game, visibility, clock, rated, hostId, cut, occasion, follows, branch = null } = plan;
    const seats = withSeed(plan.seats, hostId, cut?.seed);
    await mustHaveRoom(sql, hostId, seats.some(isOpen));

    const secret = cut ? await takeSecret(sql, hostId, cut) : newSecret();
    const createdAt = new Date(this.clock.now()).toISOString();
    const id = plan.id ?? newId(visibility);
    const dueAt = this.time.now() + (plan.lifetimeMs ?? openLifetime(plan));
    await sql`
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
    return this.seats.store(sql, table, branch, { occasion, follows });
  }

  private async invitee(name: string): Promise<Player> {
    const player = await accountNamed(this.database.prisma, name);
    if (player && !player.bannedAt) return player;
    throw notFound('no-such-player', `no account is named ${name}`, { name });
  }
}

/** Each secret deals once: after the game it is public. The player's row must be locked. */
async function takeSecret(sql: SqlTag, id: string, { commitment }: Cut): Promise<string> {
  const [player] = await sql<{ nextSecret: string | null }>`
    SELECT "nextSecret" FROM "Player" WHERE id = ${id}`;
  if (!player?.nextSecret || commitmentTo(player.nextSecret) !== commitment)
    throw staleCommitment();
  await sql`UPDATE "Player" SET "nextSecret" = null WHERE id = ${id}`;
  return player.nextSecret;
}
