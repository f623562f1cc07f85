import { Injectable } from '@nestjs/common';
import {
  conflict,
  invitedTo,
  isSameJson,
  noSuchTable,
  playersAt,
  seatsOf,
  takesPart,
  type Joining,
  type NewBots,
  type PlayerRef,
  type SeatSwap,
  type TableSummary,
} from '@turnstone/contracts';
import { sidesOf } from '@turnstone/engine';
import { commitmentTo } from '@turnstone/records';
import {
  leaveTable,
  moveToSeat,
  mustBeHost,
  openSeat,
  positionNeeds,
  seatBots,
  shuffleSeats,
  swapSeats,
  takeSeat,
  unstarted,
  vacateSeats,
  withoutOpenSeats,
  type Seating,
} from '@turnstone/table';
import { randomInt } from 'node:crypto';
import { mustNotBeBlocked } from '../../accounts';
import { Database, sqlIn, type Queries } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { Games } from '../games';
import { HookRunner, type SeatingEvent } from '../hooks';
import { ListingService } from '../listing.service';
import { Referee } from '../play/referee';
import { baseOfRow, branchOf, summaryOfRow } from '../storage/rows';
import { selectTables } from '../storage/tables.repository';
import { staleCommitment } from './opening.service';
import { SeatWriter } from './seat-writer';
import { mustHaveRoom } from './table-limits';

/** Gives the new seating of a table, or the table itself to leave it as it is. */
type Reseating = (
  table: TableSummary,
  row: { secret: string },
  queries: Queries,
) => Seating | Promise<Seating>;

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
    private readonly hooks: HookRunner,
  ) {}

  /** Joining again changes nothing, so a double click is harmless. */
  join(id: string, user: PlayerRef, { seat, cut }: Joining = {}): Promise<void> {
    return this.reseat(id, user.id, async (table, { secret }, queries) => {
      const isSeated = seatsOf(table, user.id).length > 0;
      if (isSeated) return seat === undefined ? table : moveToSeat(table, user.id, seat);
      if (table.status !== 'open') throw conflict('table-full', 'this table has no open seat');
      if (cut && cut.commitment !== commitmentTo(secret)) throw staleCommitment();
      await mustNotBeBlocked(queries, user.id, playersAt(table).concat(table.hostId ?? []));
      await mustHaveRoom(queries, user.id, false);
      return takeSeat(table, user, { seat, cut });
    });
  }

  leave(id: string, playerId: string): Promise<void> {
    return this.reseat(id, playerId, (table) => leaveTable(table, playerId));
  }

  /** Takes a player from a table without their asking. `by` is the host, if it is their doing. */
  vacate(id: string, playerId: string, by?: string): Promise<void> {
    return this.reseat(id, by, (table) => vacateSeats(table, playerId));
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
    return this.asHost(id, hostId, (table) => seatBots(table, bots));
  }

  openSeat(id: string, hostId: string, seat: number): Promise<void> {
    return this.asHost(id, hostId, (table) => openSeat(table, seat));
  }

  swap(id: string, hostId: string, swap: SeatSwap): Promise<void> {
    return this.asHost(id, hostId, (table) => swapSeats(table, swap));
  }

  shuffle(id: string, hostId: string): Promise<void> {
    return this.asHost(id, hostId, (table) => shuffleSeats(table, { below: randomInt }));
  }

  startWithFewer(id: string, hostId: string): Promise<void> {
    return this.asHost(id, hostId, (table) => {
      if (table.playedOn) throw positionNeeds(table.seats.length);
      return withoutOpenSeats(table, this.games.get(table.game));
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
      mustBeHost(table, hostId);
      if (table.status !== 'open') throw tableStarted();
      return change(table, ...rest);
    });
  }

  /** Changes of seats have a queue of their own, so that they are announced in order. */
  private reseat(id: string, by: string | undefined, change: Reseating): Promise<void> {
    return this.referee.inTurn(`seats of ${id}`, async () => {
      const event = await this.database.transaction((queries) =>
        this.store(queries, id, by, change),
      );
      if (event) this.hooks.seating.next(event);
    });
  }

  private async store(
    queries: Queries,
    id: string,
    by: string | undefined,
    change: Reseating,
  ): Promise<SeatingEvent | undefined> {
    // This changes nothing, but locks the row. A running table is not locked, so no move waits.
    await queries.table.updateMany({ where: { id, status: 'open' }, data: { status: 'open' } });
    const [row] = await selectTables(sqlIn(queries), [id]);
    if (!row) throw noSuchTable();
    const before = summaryOfRow(row, this.games.find(row.game));

    const wanted = await change(before, row, queries);
    if (wanted === before) return undefined;
    if (before.status !== 'open') throw tableStarted();
    if (wanted === 'closed') return this.seats.close(queries, { id, before, by });

    const { seats, hostId, visibility } = wanted;
    const base = baseOfRow(row, this.games.get(row.game));
    const sides = sidesOf(base.game, seats.length, base.options);
    const changes = { hostId, visibility, sides };
    if (
      !isSameJson(changes, { hostId: base.hostId, visibility: base.visibility, sides: base.sides })
    ) {
      await queries.table.updateMany({ where: { id }, data: changes });
    }
    const reseated = unstarted({ ...base, ...changes, seats });
    const branch = before.playedOn ? await branchOf(queries, id) : null;
    return this.seats.replace(queries, { table: reseated, branch, before, by });
  }
}
