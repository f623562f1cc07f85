import { Injectable } from '@nestjs/common';
import {
  notSeated,
  seatsOf,
  type OrdersRequest,
  type Pace,
  type SeatOrders,
} from '@turnstone/contracts';
import {
  actingSeat,
  changeOrders,
  choosePace,
  likelySeat,
  ordersOf,
  type Instructions,
  type StartedTable,
} from '@turnstone/table';
import { Clock } from '../../platform/clock';
import { Database } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { Referee } from './referee';

/** Others move while a player gives orders. What is this recent, the player could not have taken in anyway. */
const REACTION_MS = 3000;

/** What players ask the server to do for them at a running table. */
@Injectable()
export class InstructionsService {
  constructor(
    private readonly referee: Referee,
    private readonly rates: RateLimits,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async changeOrders(
    tableId: string,
    playerId: string,
    request: OrdersRequest,
  ): Promise<SeatOrders> {
    const isOutdated = await this.hasLongMovedOn(tableId, request.seq);
    const seatAt = (table: StartedTable) =>
      actingSeat(table, playerId, request.seat ?? likelySeat('orders', table, playerId));
    const table = await this.revise(tableId, playerId, (before) =>
      changeOrders(before, seatAt(before), request, isOutdated),
    );
    return ordersOf(table, seatAt(table));
  }

  async choosePace(tableId: string, playerId: string, pace: Pace): Promise<void> {
    await this.revise(tableId, playerId, (table) => choosePace(table, pace));
  }

  private async hasLongMovedOn(tableId: string, seq: number | undefined): Promise<boolean> {
    if (seq === undefined) return false;
    const next = await this.database.prisma.step.findUnique({
      where: { tableId_seq: { tableId, seq: seq + 1 } },
      select: { at: true },
    });
    return next !== null && this.clock.now() - next.at.getTime() > REACTION_MS;
  }

  private revise(
    tableId: string,
    playerId: string,
    instruct: (table: StartedTable) => Instructions,
  ) {
    // In the sender's own queue, so that their orders and their moves keep their order.
    return this.referee.inTurn(`${tableId} ${playerId}`, async () => {
      await this.rates.spend('instructions', playerId);
      return this.referee.revise(tableId, (table) => {
        if (seatsOf(table, playerId).length === 0) throw notSeated();
        return instruct(table);
      });
    });
  }
}
