import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AccountsModule } from '../accounts/accounts.module';
import { ProblemFilter } from '../problems/problem.filter';
import { DowntimeGateway } from '../time/downtime.gateway';
import { DoorGateway } from './door.gateway';
import { RequestGuard } from './request.guard';

@Module({
  imports: [AccountsModule],
  providers: [
    DoorGateway,
    DowntimeGateway,
    { provide: APP_GUARD, useClass: RequestGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class EdgeModule {}
