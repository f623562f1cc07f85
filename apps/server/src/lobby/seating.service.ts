import { Injectable } from '@nestjs/common';
import {
  invitedTo,
  playersAt,
  seatsOf,
  takesPart,
  type Cut,
  type NewBots,
  type PlayerRef,
  type TableSummary,
} from '@turnstone/contracts';
import { commitmentTo } from '@turnstone/records';
import { mustNotBeBlocked } from '../chat/blocks';
import { Database, type Ask } from '../database/database';
import { logFailure } from '../problems/explain';
import { conflict, noSuchTable } from '../problems/refused';
import { Games } from '../site/games';
import { Referee } from '../tables/referee';
import { branchOf, readRows, summaryOfRow } from '../tables/storage/rows';
import { unstarted } from '../tables/table';
import { TableNews, type SeatingNews } from '../tables/table-news';
import { ListingService } from './listing.service';
import { staleCommitment } from './opening.service';
import { SeatWriter } from './seat-writer';
import * as seating from './seating';
import { mustHaveRoom } from './table-limits';

/** Gives the new seating of a table, or the table itself to leave it as it is. */
type Reseating = (
  table: TableSummary,
  row: { secret: string },
  ask: Ask,
) => seating.Seating | Promise<seating.Seating>;

const tableStarted = () => conflict('table-started', 'the game has already started');

/** Fills, starts and closes open tables. A lock on the table's row settles every race. */
@Injectable()
export class SeatingService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly listing: ListingService,
    private readonly referee: Referee,
    private readonly seats: SeatWriter,
    private readonly news: TableNews,
  ) {}

  /** Joining again changes nothing, so a double click is harmless. */
  join(id: string, user: PlayerRef, cut?: Cut): Promise<void> {
    return this.reseat(id, user.id, async (table, { secret }, ask) => {
      if (seatsOf(table, user.id).length > 0) return table;
      if (table.status !== 'open') throw conflict('table-full', 'this table has no open seat');
      if (cut && cut.commitment !== commitmentTo(secret)) throw staleCommitment();
      await mustNotBeBlocked(ask, user.id, playersAt(table).concat(table.hostId ?? []));
      await mustHaveRoom(ask, user.id, false);
      return seating.join(table, user, cut?.seed);
    });
  }

  leave(id: string, playerId: string): Promise<void> {
    return this.reseat(id, playerId, (table) => seating.leave(table, playerId));
  }

  /** Takes a player from a table without their asking. `by` is the host, if it is their doing. */
  vacate(id: string, playerId: string, by?: string): Promise<void> {
    return this.reseat(id, by, (table) => seating.vacate(table, playerId));
  }

  /** For someone who can't come back. */
  async vacateAll(playerId: string): Promise<void> {
    for (const { id } of await this.listing.openTo(playerId))
      await this.vacate(id, playerId).catch(logFailure);
  }

  /** After a block: `others` leave the player's open tables, and their invitations are declined. */
  async separate(playerId: string, others: string[]): Promise<void> {
    for (const table of await this.listing.openTo(playerId)) {
      const unwelcome = others.filter(
        (id) => takesPart(table, id) || invitedTo(table).includes(id),
      );
      if (table.hostId === playerId) {
        for (const id of unwelcome) await this.vacate(table.id, id, playerId).catch(logFailure);
      } else if (unwelcome.length > 0 && invitedTo(table).includes(playerId)) {
        await this.leave(table.id, playerId).catch(logFailure);
      }
    }
  }

  seatBots(id: string, hostId: string, bots: NewBots): Promise<void> {
    return this.asHost(id, hostId, (table) => seating.seatBots(table, bots));
  }

  openSeat(id: string, hostId: string, seat: number): Promise<void> {
    return this.asHost(id, hostId, (table) => seating.openSeat(table, seat));
  }

  startWithFewer(id: string, hostId: string): Promise<void> {
    return this.asHost(id, hostId, (table) => {
      if (table.playedOn) throw seating.positionNeeds(table.seats.length);
      return seating.withoutOpenSeats(table, this.games.get(table.game));
    });
  }

  close(id: string, hostId: string): Promise<void> {
    return this.asHost(id, hostId, () => 'closed');
  }

  expire(id: string): Promise<void> {
    return this.reseat(id, undefined, () => 'closed');
  }

  private asHost(id: string, hostId: string, change: Reseating): Promise<void> {
    return this.reseat(id, hostId, (table, ...rest) => {
      seating.mustBeHost(table, hostId);
      if (table.status !== 'open') throw tableStarted();
      return change(table, ...rest);
    });
  }

  /** In a queue, so that changes are told in order. It is not that of the table's moves. */
  private reseat(id: string, by: string | undefined, change: Reseating): Promise<void> {
    return this.referee.inTurn(`seats of ${id}`, async () => {
      const news = await this.database.askTogether((ask) => this.store(ask, id, by, change));
      if (news) this.news.seating.next(news);
    });
  }

  private async store(
    ask: Ask,
    id: string,
    by: string | undefined,
    change: Reseating,
  ): Promise<SeatingNews | undefined> {
    await ask`SELECT 1 FROM "Table" WHERE id = ${id} AND status = 'open' FOR UPDATE`;
    const [row] = await readRows(ask, [id]);
    if (!row) throw noSuchTable();
    const before = summaryOfRow(row);

    const wanted = await change(before, row, ask);
    if (wanted === before) return undefined;
    if (before.status !== 'open') throw tableStarted();
    if (wanted === 'closed') return this.seats.close(ask, { id, before, by });

    const { seats, hostId, visibility } = wanted;
    if (hostId !== before.hostId || visibility !== before.visibility) {
      await ask`
        UPDATE "Table" SET "hostId" = ${hostId}, visibility = ${visibility}::text::"Visibility" WHERE id = ${id}`;
    }
    const game = this.games.get(row.game);
    const reseated = unstarted({ ...before, game, seats, hostId, visibility, secret: row.secret });
    const branch = before.playedOn ? await branchOf(ask, id) : null;
    return this.seats.store(ask, reseated, branch, { before, by });
  }
}
