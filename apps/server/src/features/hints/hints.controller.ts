import { Controller } from '@nestjs/common';
import type { Hint, HintRequest, TableRef } from '@turnstone/contracts';
import { PlayerId } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { HintsService } from './hints.service';

@Controller()
export class HintsController {
  constructor(private readonly hints: HintsService) {}

  @Route('POST /api/tables/:id/hint')
  hint(
    @Input() { id, decisionId }: TableRef & HintRequest,
    @PlayerId() playerId: string,
  ): Promise<Hint> {
    return this.hints.give(id, playerId, decisionId);
  }
}
