import { Body, Controller, Headers, HttpCode, Post } from '@nestjs/common';
import { OperatorOrder } from '@turnstone/contracts';
import { OpenToAll } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database } from '../../platform/database';
import { parsed } from '../../platform/errors';
import { Operator, OPERATOR_HEADER } from '../../platform/operator';
import { carryOut } from './orders';

@Controller('api')
@OpenToAll()
export class OrdersController {
  constructor(
    private readonly operator: Operator,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Post('operator')
  @HttpCode(200)
  async order(
    @Headers(OPERATOR_HEADER) secret: string | undefined,
    @Body() body: unknown,
  ): Promise<{ outcome: string }> {
    this.operator.mustBeShown(secret);
    const order = parsed(OperatorOrder).transform(body, { type: 'body' });
    return { outcome: await carryOut(this.database.prisma, order, this.clock.now()) };
  }
}
