import { Module } from '@nestjs/common';
import { Database } from '../database/database';
import { SETTINGS } from '../settings';
import { AccountNews } from './account-news';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { AUTH, createAuth } from './auth';
import { Callers } from './callers';
import { Guesses } from './guesses';
import { Housekeeper } from './housekeeper';
import { Sessions } from './sessions';

@Module({
  controllers: [AccountsController],
  providers: [
    AccountNews,
    AccountsService,
    Callers,
    Guesses,
    Housekeeper,
    Sessions,
    { provide: AUTH, inject: [Database, SETTINGS], useFactory: createAuth },
  ],
  exports: [AccountNews, Callers, Guesses, Sessions],
})
export class AccountsModule {}
