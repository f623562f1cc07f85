import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import {
  NewBots,
  NewTable,
  Numeral,
  TableListQuery,
  WithCut,
  type TableList,
  type TableRef,
  type TableSummary,
  type User,
} from '@turnstone/contracts';
import { Player, PlayerId } from '../../accounts';
import { parsed } from '../../platform/errors';
import { ListingService, OpeningService, SeatingService, TableIdParam } from '../../tables';
import { RematchService } from './rematch.service';

@Controller('api')
export class LobbyController {
  constructor(
    private readonly listing: ListingService,
    private readonly opening: OpeningService,
    private readonly seating: SeatingService,
    private readonly rematches: RematchService,
  ) {}

  @Get('tables')
  listed(@Query(parsed(TableListQuery)) { after }: TableListQuery): Promise<TableList> {
    return this.listing.listed(after);
  }

  @Get('me/tables')
  async mine(@PlayerId() playerId: string): Promise<{ tables: TableSummary[] }> {
    return { tables: await this.listing.of(playerId) };
  }

  @Post('me/commitment')
  @HttpCode(200)
  async commit(@PlayerId() playerId: string): Promise<{ commitment: string }> {
    return { commitment: await this.opening.nextCommitment(playerId) };
  }

  @Post('tables')
  async create(@Player() host: User, @Body(parsed(NewTable)) table: NewTable): Promise<TableRef> {
    return { id: await this.opening.create(host, table) };
  }

  @Delete('tables/:id')
  @HttpCode(204)
  close(@TableIdParam() id: string, @PlayerId() playerId: string): Promise<void> {
    return this.seating.close(id, playerId);
  }

  @Post('tables/:id/join')
  @HttpCode(200)
  async join(
    @TableIdParam() id: string,
    @Player() user: User,
    @Body(parsed(WithCut)) { cut }: WithCut,
  ): Promise<TableRef> {
    await this.seating.join(id, user, cut);
    return { id };
  }

  @Get('tables/:id/again')
  async rematch(@TableIdParam() id: string, @PlayerId() playerId: string): Promise<TableRef> {
    return { id: await this.rematches.rematchFor(id, playerId) };
  }

  @Post('tables/:id/again')
  @HttpCode(200)
  async playAgain(
    @TableIdParam() id: string,
    @Player() user: User,
    @Body(parsed(WithCut)) { cut }: WithCut,
  ): Promise<TableRef> {
    return { id: await this.rematches.playAgain(id, user, cut) };
  }

  @Post('tables/:id/leave')
  @HttpCode(200)
  async leave(@TableIdParam() id: string, @PlayerId() playerId: string): Promise<TableRef> {
    await this.seating.leave(id, playerId);
    return { id };
  }

  @Post('tables/:id/bots')
  @HttpCode(200)
  async seatBots(
    @TableIdParam() id: string,
    @PlayerId() playerId: string,
    @Body(parsed(NewBots)) bots: NewBots,
  ): Promise<TableRef> {
    await this.seating.seatBots(id, playerId, bots);
    return { id };
  }

  @Delete('tables/:id/seats/:seat')
  @HttpCode(204)
  openSeat(
    @TableIdParam() id: string,
    @PlayerId() playerId: string,
    @Param('seat', parsed(Numeral)) seat: number,
  ): Promise<void> {
    return this.seating.openSeat(id, playerId, seat);
  }

  @Post('tables/:id/start')
  @HttpCode(200)
  async start(@TableIdParam() id: string, @PlayerId() playerId: string): Promise<TableRef> {
    await this.seating.startWithFewer(id, playerId);
    return { id };
  }
}
