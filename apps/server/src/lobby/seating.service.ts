import { Injectable } from '@nestjs/common';
import {
  limits,
  seatsOf,
  type NewBots,
  type NewTable,
  type TableSummary,
  type User,
} from '@turnstone/contracts';
import { randomBytes } from 'node:crypto';
import { Database, type Queries } from '../database/database';
import { conflict, tooMany } from '../problems/refused';
import { Games } from '../site/games';
import { Referee } from '../tables/referee';
import { openLifetime } from '../tables/rulings/duties';
import { start } from '../tables/rulings/moves';
import { rowOfSeat, summaryOfRow, withSeats } from '../tables/storage/rows';
import { StepWriter } from '../tables/storage/step-writer';
import { noSuchTable } from '../tables/storage/table-store';
import { after, summaryOf, unstarted, type OpenTable } from '../tables/table';
import { TableNews, type SeatingNews } from '../tables/table-news';
import { Clock } from '../time/clock';
import { SiteTime } from '../time/site-time';
import { takenPartIn } from './listing.service';
import * as seating from './seating';

/** Gives the new seating of a table, or the table itself to leave it as it is. */
type Reseating = (
  table: TableSummary,
  queries: Queries,
) => seating.Seating | Promise<seating.Seating>;

const newId = ({ visibility }: NewTable) =>
  randomBytes(visibility === 'private' ? 16 : 9).toString('base64url');

const tableStarted = () => conflict('table-started', 'the game has already started');

/** Opens, fills, starts and closes tables. A lock on the table's row settles every race. */
@Injectable()
export class SeatingService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly referee: Referee,
    private readonly steps: StepWriter,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    private readonly news: TableNews,
  ) {}

  async create(host: User, wanted: NewTable, id = newId(wanted)): Promise<string> {
    const { game: gameId, seats, visibility, clock } = wanted;
    const game = this.games.get(gameId);
    const secret = randomBytes(32).toString('base64url');
    const createdAt = new Date(this.clock.now()).toISOString();
    const stored = { id, visibility, clock, secret, createdAt, hostId: host.id };
    const opened = unstarted({ ...stored, game, seats: seating.requestedSeats(game, seats, host) });

    const table = await this.database.transaction(async (queries) => {
      await mustHaveRoom(queries, host.id, opened.seats.some(seating.isOpen));
      const dueAt = this.time.now() + openLifetime(opened);
      await queries.table.create({ data: { ...stored, game: game.id, dueAt } });
      return this.seat(queries, opened);
    });
    this.news.seating.next({ id, table });
    return id;
  }

  /** Joining again changes nothing, so a double click is harmless. */
  join(id: string, user: User): Promise<void> {
    return this.reseat(id, async (table, queries) => {
      if (seatsOf(table, user.id).length > 0) return table;
      if (table.status !== 'open') throw conflict('table-full', 'this table has no open seat');
      await mustHaveRoom(queries, user.id, false);
      return seating.join(table, user);
    });
  }

  leave(id: string, playerId: string): Promise<void> {
    return this.reseat(id, (table) => seating.leave(table, playerId));
  }

  seatBots(id: string, hostId: string, bots: NewBots): Promise<void> {
    return this.asHost(id, hostId, (table) => seating.seatBots(table, bots));
  }

  openSeat(id: string, hostId: string, seat: number): Promise<void> {
    return this.asHost(id, hostId, (table) => seating.openSeat(table, seat));
  }

  startWithFewer(id: string, hostId: string): Promise<void> {
    return this.asHost(id, hostId, (table) =>
      seating.withoutOpenSeats(table, this.games.get(table.game)),
    );
  }

  close(id: string, hostId: string): Promise<void> {
    return this.asHost(id, hostId, () => 'closed');
  }

  expire(id: string): Promise<void> {
    return this.reseat(id, () => 'closed');
  }

  private asHost(id: string, hostId: string, change: (table: TableSummary) => seating.Seating) {
    return this.reseat(id, (table) => {
      seating.mustBeHost(table, hostId);
      if (table.status !== 'open') throw tableStarted();
      return change(table);
    });
  }

  /** In the table's turn, so that nobody starts watching through a seat that just changed hands. */
  private reseat(id: string, change: Reseating): Promise<void> {
    return this.referee.inTurn(id, async () => {
      const news = await this.database.transaction((queries) => this.store(queries, id, change));
      if (news) this.news.seating.next(news);
    });
  }

  private async store(
    queries: Queries,
    id: string,
    change: Reseating,
  ): Promise<SeatingNews | undefined> {
    await queries.$queryRaw`SELECT 1 FROM "Table" WHERE id = ${id} FOR UPDATE`;
    const row = await queries.table.findUnique({ where: { id }, include: withSeats });
    if (!row) throw noSuchTable();
    const before = summaryOfRow(row);

    const wanted = await change(before, queries);
    if (wanted === before) return undefined;
    if (before.status !== 'open') throw tableStarted();
    if (wanted === 'closed') {
      await queries.table.delete({ where: { id } });
      return { id, before };
    }

    const { seats, hostId } = wanted;
    await queries.table.update({ where: { id }, data: { hostId, seats: { deleteMany: {} } } });
    const game = this.games.get(row.game);
    const reseated = unstarted({ ...before, game, seats, hostId, secret: row.secret });
    return { id, before, table: await this.seat(queries, reseated) };
  }

  /** Stores the seats. If none is open, the game starts in the same commit. */
  private async seat(queries: Queries, table: OpenTable): Promise<TableSummary> {
    const data = table.seats.map((seat, index) => rowOfSeat(table.id, seat, index));
    await queries.seat.createMany({ data });
    if (table.seats.some(seating.isOpen)) return summaryOf(table);

    const change = start(table, this.time.now());
    const started = after(table, change);
    await this.steps.write(queries, [{ before: table, change, table: started }]);
    return summaryOf(started);
  }
}

async function mustHaveRoom(queries: Queries, playerId: string, opening: boolean): Promise<void> {
  // The lock makes a player's simultaneous requests count each other.
  await queries.$queryRaw`SELECT 1 FROM "Player" WHERE id = ${playerId} FOR NO KEY UPDATE`;
  const unfinished = await queries.table.findMany({
    where: { ...takenPartIn(playerId), status: { not: 'finished' } },
    select: { status: true, hostId: true },
  });
  const hosting = unfinished.filter(
    ({ status, hostId }) => status === 'open' && hostId === playerId,
  );
  if (
    unfinished.length >= limits.unfinishedTables ||
    (opening && hosting.length >= limits.openTables)
  ) {
    throw tooMany(
      'too-many-tables',
      `a player can host ${limits.openTables} open tables and sit at ${limits.unfinishedTables} unfinished ones`,
      60,
    );
  }
}
