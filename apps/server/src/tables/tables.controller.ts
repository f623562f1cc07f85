import { Body, Controller, Get, HttpCode, Post, Query, Req } from '@nestjs/common';
import {
  CommandOptions,
  CommandType,
  LogQuery,
  Move,
  ViewerQuery,
  type Confirmation,
  type Link,
  type Log,
  type TableWithDecision,
} from '@turnstone/contracts';
import type { Request } from 'express';
import { basename } from 'node:path/posix';
import { Arrival, MaybePlayerId, PlayerId } from '../accounts';
import { parsed } from '../platform/errors';
import { PlayService } from './play/play.service';
import { TableIdParam } from './table-id';
import { WatchingService } from './watching/watching.service';

@Controller('api/tables/:id')
export class TablesController {
  constructor(
    private readonly watching: WatchingService,
    private readonly play: PlayService,
  ) {}

  @Get()
  look(
    @TableIdParam() id: string,
    @MaybePlayerId() playerId: string | undefined,
    @Query(parsed(ViewerQuery)) { seat }: ViewerQuery,
  ): Promise<TableWithDecision> {
    return this.watching.look(id, playerId, seat);
  }

  @Get('log')
  log(
    @TableIdParam() id: string,
    @MaybePlayerId() playerId: string | undefined,
    @Query(parsed(LogQuery)) query: LogQuery,
  ): Promise<Log> {
    return this.watching.log(id, playerId, query);
  }

  @Post('moves')
  @HttpCode(200)
  move(
    @TableIdParam() id: string,
    @PlayerId() playerId: string,
    @Body(parsed(Move)) move: Move,
    @Arrival() link: Link,
  ): Promise<Confirmation> {
    return this.play.move(id, playerId, move, link);
  }

  @Post(CommandType.options)
  @HttpCode(200)
  command(
    @TableIdParam() id: string,
    @PlayerId() playerId: string,
    @Body(parsed(CommandOptions)) options: CommandOptions,
    @Req() request: Request,
    @Arrival() { heardAt }: Link,
  ): Promise<Confirmation> {
    const type = CommandType.parse(basename(request.path).toLowerCase());
    return this.play.command(id, playerId, type, options, heardAt);
  }
}
