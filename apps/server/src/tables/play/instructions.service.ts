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
import { RateLimits } from '../../platform/limits';
import { Referee } from './referee';

/** What players ask the server to do for them at a running table. */
@Injectable()
export class InstructionsService {
  constructor(
    private readonly referee: Referee,
    private readonly rates: RateLimits,
  ) {}

  async changeOrders(
    tableId: string,
    playerId: string,
    request: OrdersRequest,
  ): Promise<SeatOrders> {
    const seatAt = (table: StartedTable) =>
      actingSeat(table, playerId, request.seat ?? likelySeat('orders', table, playerId));
    const table = await this.revise(tableId, playerId, (before) =>
      changeOrders(before, seatAt(before), request),
    );
    return ordersOf(table, seatAt(table));
  }

  async choosePace(tableId: string, playerId: string, pace: Pace): Promise<void> {
    await this.revise(tableId, playerId, (table) => choosePace(table, pace));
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
