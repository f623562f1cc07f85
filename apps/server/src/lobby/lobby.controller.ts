import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import {
  NewBots,
  NewTable,
  Numeral,
  TableListQuery,
  type TableList,
  type TableRef,
  type TableSummary,
} from '@turnstone/contracts';
import { mustBeSignedIn, PlayerId, Sender } from '../accounts/caller';
import type { Visitor } from '../edge/sockets';
import { parsed } from '../problems/parsed';
import { TableIdParam } from '../tables/table-id';
import { ListingService } from './listing.service';
import { SeatingService } from './seating.service';
import { SequelsService } from './sequels.service';

@Controller('api')
export class LobbyController {
  constructor(
    private readonly listing: ListingService,
    private readonly seating: SeatingService,
    private readonly sequels: SequelsService,
  ) {}

  @Get('tables')
  listed(@Query(parsed(TableListQuery)) { after }: TableListQuery): Promise<TableList> {
    return this.listing.listed(after);
  }

  @Get('me/tables')
  async mine(@PlayerId() playerId: string): Promise<{ tables: TableSummary[] }> {
    return { tables: await this.listing.of(playerId) };
  }

  @Post('tables')
  async create(
    @Sender() sender: Visitor,
    @Body(parsed(NewTable)) table: NewTable,
  ): Promise<TableRef> {
    return { id: await this.seating.create(mustBeSignedIn(sender).user, table) };
  }

  @Delete('tables/:id')
  @HttpCode(204)
  close(@TableIdParam() id: string, @PlayerId() playerId: string): Promise<void> {
    return this.seating.close(id, playerId);
  }

  @Post('tables/:id/join')
  @HttpCode(200)
  async join(@TableIdParam() id: string, @Sender() sender: Visitor): Promise<TableRef> {
    await this.seating.join(id, mustBeSignedIn(sender).user);
    return { id };
  }

  @Post('tables/:id/again')
  @HttpCode(200)
  async playAgain(@TableIdParam() id: string, @Sender() sender: Visitor): Promise<TableRef> {
    return { id: await this.sequels.playAgain(id, mustBeSignedIn(sender).user) };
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
