import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { HintRequest, type Hint } from '@turnstone/contracts';
import { PlayerId } from '../../accounts';
import { parsed } from '../../platform/errors';
import { TableIdParam } from '../../tables';
import { HintsService } from './hints.service';

@Controller('api/tables/:id')
export class HintsController {
  constructor(private readonly hints: HintsService) {}

  @Post('hint')
  @HttpCode(200)
  hint(
    @TableIdParam() id: string,
    @PlayerId() playerId: string,
    @Body(parsed(HintRequest)) { decisionId }: HintRequest,
  ): Promise<Hint> {
    return this.hints.give(id, playerId, decisionId);
  }
}
