import { Module } from '@nestjs/common';
import { Database } from '../database/database';
import { SETTINGS } from '../settings';
import { AccountNews } from './account-news';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { AUTH, createAuth } from './auth';
import { Sessions } from './sessions';

@Module({
  controllers: [AccountsController],
  providers: [
    AccountNews,
    AccountsService,
    Sessions,
    { provide: AUTH, inject: [Database, SETTINGS], useFactory: createAuth },
  ],
  exports: [AccountNews, Sessions],
})
export class AccountsModule {}
