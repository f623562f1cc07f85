import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Database } from '../platform/database';
import { SETTINGS } from '../platform/settings';
import { AccessGuard } from './access.guard';
import { AccountEvents } from './account-events';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { AUTH, createAuth } from './auth';
import { Callers } from './callers';
import { Housekeeper } from './housekeeper';
import { PasswordHasher } from './password-hasher';
import { RequestGuard } from './request.guard';
import { Sessions } from './sessions';
import { SignInThrottle } from './sign-in-throttle';
import { SocketAuthGateway } from './socket-auth.gateway';

@Module({
  controllers: [AccountsController],
  providers: [
    AccountEvents,
    AccountsService,
    Callers,
    SignInThrottle,
    Housekeeper,
    Sessions,
    SocketAuthGateway,
    { provide: APP_GUARD, useClass: RequestGuard },
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: AUTH, inject: [Database, SETTINGS, PasswordHasher], useFactory: createAuth },
  ],
  exports: [AccountEvents, AccountsService, Callers, SignInThrottle, Sessions],
})
export class AccountsModule {}
