import {
  applyDecorators,
  Injectable,
  UseFilters,
  UseGuards,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { WebSocketGateway } from '@nestjs/websockets';
import { ProblemFilter } from '../platform/errors';
import { RateLimits } from '../platform/limits';
import type { SiteSocket } from './caller';

@Injectable()
class MessageRateGuard implements CanActivate {
  constructor(private readonly rates: RateLimits) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { caller, address } = context.switchToWs().getClient<SiteSocket>().data;
    await this.rates.request(caller?.user.id, address);
    return true;
  }
}

/** A gateway whose messages count against the rate limit, and are refused with a `Problem`. */
export const FeatureGateway = () =>
  applyDecorators(WebSocketGateway(), UseGuards(MessageRateGuard), UseFilters(ProblemFilter));
