import { Injectable } from '@nestjs/common';
import { seatsOf, type Seat, type SeatRequest, type User } from '@turnstone/contracts';
import { createHmac } from 'node:crypto';
import { isDuplicate } from '../database/database';
import { conflict, notSeated } from '../problems/refused';
import { TableStore } from '../tables/storage/table-store';
import { SeatingService } from './seating.service';

/** Brings the players of a finished game together at a new table like it. */
@Injectable()
export class SequelsService {
  constructor(
    private readonly tables: TableStore,
    private readonly seating: SeatingService,
  ) {}

  /** The first to ask opens the sequel. Its id follows from the old table, so the rest find it. */
  async playAgain(tableId: string, user: User): Promise<string> {
    const table = await this.tables.read(tableId);
    if (seatsOf(table, user.id).length === 0) {
      throw notSeated();
    }
    if (!table.position?.result) throw conflict('table-not-finished', 'the game is not over');

    const id = createHmac('sha256', table.secret)
      .update(`sequel ${tableId}`)
      .digest('base64url')
      .slice(0, 22);
    const seats = table.seats.map((seat) => sameSeat(seat, user));
    // In the lobby, a stranger could take a seat that is being kept.
    const visibility = seats.includes('open') ? 'private' : table.visibility;
    try {
      await this.seating.create(
        user,
        { game: table.game.id, clock: table.clock, seats, visibility },
        id,
      );
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      await this.seating.join(id, user);
    }
    return id;
  }
}

/** Other people's seats are left open for them. */
function sameSeat(seat: Seat, user: User): SeatRequest {
  if (seat.kind === 'bot') return `bot:${seat.level}`;
  if (seat.kind === 'open' || seat.playerId !== user.id) return 'open';
  return seat.kind === 'local' ? { local: seat.name } : 'me';
}
