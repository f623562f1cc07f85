import { Controller, UseGuards } from '@nestjs/common';
import type { OperatorOrder } from '@turnstone/contracts';
import { Clock } from '../../platform/clock';
import { Database } from '../../platform/database';
import { Input, Route } from '../../platform/http';
import { OperatorGuard } from '../../platform/operator';
import { carryOut } from './operator-orders';

@Controller()
@UseGuards(OperatorGuard)
export class OperatorController {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Route('POST /api/operator')
  async order(@Input() order: OperatorOrder): Promise<{ outcome: string }> {
    return { outcome: await carryOut(this.database.prisma, order, this.clock.now()) };
  }
}
