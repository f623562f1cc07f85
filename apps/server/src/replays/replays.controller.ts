import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import {
  NewBranch,
  Numeral,
  type GameRecord,
  type Moment,
  type TableRef,
  type User,
} from '@turnstone/contracts';
import type { Response } from 'express';
import { Player, Sender } from '../accounts/caller';
import { RateLimits } from '../edge/rate-limits';
import type { Visitor } from '../edge/sockets';
import { parsed } from '../problems/parsed';
import { TableIdParam } from '../tables/table-id';
import { RecordsService } from './records.service';
import { ReplaysService } from './replays.service';

@Controller('api/tables/:id')
export class ReplaysController {
  constructor(
    private readonly replays: ReplaysService,
    private readonly records: RecordsService,
    private readonly rates: RateLimits,
  ) {}

  @Get('moments/:seq')
  moment(@TableIdParam() id: string, @Param('seq', parsed(Numeral)) seq: number): Promise<Moment> {
    return this.replays.publicMoment(id, seq);
  }

  @Get('export')
  async export(
    @TableIdParam() id: string,
    @Sender() { caller, address }: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameRecord> {
    await this.rates.spend('exports', caller?.user.id ?? address);
    const { record } = await this.records.reel(id);
    // A private table's id is its key, so it stays out of a file that may be passed on.
    const ended = record.steps.at(-1)?.at.slice(0, 16).replace(/[T:]/g, '-');
    response.attachment(`${record.game}-${ended ?? ''}.json`);
    return record;
  }

  @Post('branches')
  async playOn(
    @TableIdParam() id: string,
    @Player() host: User,
    @Body(parsed(NewBranch)) branch: NewBranch,
  ): Promise<TableRef> {
    return { id: await this.replays.playOn(id, host, branch) };
  }
}
