import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import { NewBranch, Numeral, type Moment, type TableRef, type User } from '@turnstone/contracts';
import type { Response } from 'express';
import { Player, Sender, type Visitor } from '../../accounts';
import { parsed } from '../../platform/errors';
import { download } from '../../platform/http';
import { RateLimits } from '../../platform/limits';
import { TableIdParam } from '../../tables';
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
    @Res() response: Response,
  ): Promise<void> {
    await this.rates.spend('exports', caller?.user.id ?? address);
    const { name, json } = await this.records.file(id);
    await download(response, name, json);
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
