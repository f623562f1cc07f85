import { Injectable } from '@nestjs/common';
import {
  notFinished,
  notSeated,
  playersAt,
  seatsOf,
  type Cut,
  type PlayerRef,
  type Seat,
} from '@turnstone/contracts';
import { configOf, keptFor, requestedSeat, type StoredTable } from '@turnstone/table';
import { createHmac } from 'node:crypto';
import { Database, Duplicate } from '../../platform/database';
import { ListingService, OpeningService, SeatingService, TableStore } from '../../tables';

/** Brings the players of a finished game together at a new table like it. */
@Injectable()
export class RematchService {
  constructor(
    private readonly database: Database,
    private readonly tables: TableStore,
    private readonly listing: ListingService,
    private readonly opening: OpeningService,
    private readonly seating: SeatingService,
  ) {}

  /**
   * The first to ask opens the rematch. Its id follows from the old table, so the rest find it.
   * Those of them who want a say in its deal must see its commitment first, and so join it themselves.
   */
  async playAgain(tableId: string, user: PlayerRef, cut?: Cut): Promise<string> {
    const id = await this.rematchFor(tableId, user.id);
    const isOurs = await this.open(id, await this.tables.read(tableId), user, cut);
    if (!isOurs && !cut) await this.seating.join(id, user);
    return id;
  }

  /** Where asking would take a player: past the rematches that are over, or began without them. */
  async rematchFor(tableId: string, playerId: string): Promise<string> {
    const table = await this.tables.read(tableId);
    if (seatsOf(table, playerId).length === 0) throw notSeated();
    if (!table.position?.result) throw notFinished();

    const secret = await this.database.secret('sequels');
    for (let round = 0; ; round++) {
      const signature = createHmac('sha256', secret).update(`${tableId} ${round}`);
      const id = signature.digest('base64url').slice(0, 22);
      const [rematch] = await this.listing.summaries([id]);
      if (!rematch || rematch.status === 'open') return id;
      if (rematch.status === 'playing' && seatsOf(rematch, playerId).length > 0) return id;
    }
  }

  /** False if someone else was first. */
  private async open(id: string, table: StoredTable, host: PlayerRef, cut?: Cut): Promise<boolean> {
    const { prisma } = this.database;
    if ((await this.listing.summaries([id])).length > 0) return false;
    const branch = await this.tables.branchOf(table);
    const banned = await prisma.player.findMany({
      where: { id: { in: playersAt(table) }, bannedAt: { not: null } },
      select: { id: true },
    });
    const vacant = banned.flatMap((player) => seatsOf(table, player.id));
    const seats = table.seats.map((seat, index): Seat =>
      vacant.includes(index) ? { kind: 'open' } : sameSeat(table, seat, index, host),
    );
    try {
      const config = { ...configOf(table), seats, hostId: host.id, event: undefined };
      await this.opening.open({ config, id, branch, cut, occasion: 'rematch', follows: table.id });
      return true;
    } catch (error) {
      if (!(error instanceof Duplicate)) throw error;
      return false;
    }
  }
}

function sameSeat(table: StoredTable, seat: Seat, index: number, host: PlayerRef): Seat {
  if (seat.kind === 'bot') return seat;
  if (!('playerId' in seat)) return { kind: 'open' };
  const { playerId: id, name, kind } = seat;
  if (id === host.id) return requestedSeat(kind === 'local' ? { local: name } : 'me', host);
  return seatsOf(table, id)[0] === index ? keptFor({ id, name }) : { kind: 'open' };
}
