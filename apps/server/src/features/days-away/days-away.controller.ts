import { Controller } from '@nestjs/common';
import type { DaysAway, NewAbsence } from '@turnstone/contracts';
import { PlayerId } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { DaysAwayService } from './days-away.service';

@Controller()
export class DaysAwayController {
  constructor(private readonly daysAway: DaysAwayService) {}

  @Route('GET /api/me/away')
  read(@PlayerId() playerId: string): Promise<DaysAway> {
    return this.daysAway.of(playerId);
  }

  @Route('PUT /api/me/away')
  leave(@Input() { days }: NewAbsence, @PlayerId() playerId: string): Promise<DaysAway> {
    return this.daysAway.leave(playerId, days);
  }

  @Route('DELETE /api/me/away')
  comeBack(@PlayerId() playerId: string): Promise<DaysAway> {
    return this.daysAway.comeBack(playerId);
  }
}
