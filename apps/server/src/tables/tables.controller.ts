import { Controller, Req } from '@nestjs/common';
import {
  CommandType,
  type CommandOptions,
  type Confirmation,
  type Link,
  type Log,
  type LogQuery,
  type Move,
  type OrdersRequest,
  type PaceChoice,
  type SeatOrders,
  type TableRef,
  type TableWithDecision,
  type ViewerQuery,
} from '@turnstone/contracts';
import type { Request } from 'express';
import { basename } from 'node:path/posix';
import { Arrival, MaybePlayerId, PlayerId } from '../accounts';
import { Input, Route } from '../platform/http';
import { InstructionsService } from './play/instructions.service';
import { PlayService } from './play/play.service';
import { WatchingService } from './watching/watching.service';

type CommandRoute = `POST /api/tables/:id/${CommandType}`;
const commandRoutes = CommandType.options.map((type) => `POST /api/tables/:id/${type}`) as [
  CommandRoute,
  ...CommandRoute[],
];

@Controller()
export class TablesController {
  constructor(
    private readonly watching: WatchingService,
    private readonly play: PlayService,
    private readonly instructions: InstructionsService,
  ) {}

  @Route('GET /api/tables/:id')
  look(
    @Input() { id, seat }: TableRef & ViewerQuery,
    @MaybePlayerId() playerId: string | undefined,
  ): Promise<TableWithDecision> {
    return this.watching.look(id, playerId, seat);
  }

  @Route('GET /api/tables/:id/log')
  log(
    @Input() { id, ...query }: TableRef & LogQuery,
    @MaybePlayerId() playerId: string | undefined,
  ): Promise<Log> {
    return this.watching.log(id, playerId, query);
  }

  @Route('POST /api/tables/:id/moves')
  move(
    @Input() { id, ...move }: TableRef & Move,
    @PlayerId() playerId: string,
    @Arrival() link: Link,
  ): Promise<Confirmation> {
    return this.play.move(id, playerId, move, link);
  }

  @Route('POST /api/tables/:id/orders')
  changeOrders(
    @Input() { id, ...request }: TableRef & OrdersRequest,
    @PlayerId() playerId: string,
  ): Promise<SeatOrders> {
    return this.instructions.changeOrders(id, playerId, request);
  }

  @Route('PUT /api/tables/:id/pace')
  choosePace(
    @Input() { id, pace }: TableRef & PaceChoice,
    @PlayerId() playerId: string,
  ): Promise<void> {
    return this.instructions.choosePace(id, playerId, pace);
  }

  @Route(...commandRoutes)
  command(
    @Input() { id, ...options }: TableRef & CommandOptions,
    @PlayerId() playerId: string,
    @Req() request: Request,
    @Arrival() { heardAt }: Link,
  ): Promise<Confirmation> {
    const type = CommandType.parse(basename(request.path).toLowerCase());
    return this.play.command(id, playerId, type, options, heardAt);
  }
}
