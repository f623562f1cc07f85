import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { TablesModule } from '../../tables';
import { MyAccountModule } from '../my-account';
import { BotAccountsController } from './bot-accounts.controller';
import { BotAccountsService } from './bot-accounts.service';

@Module({
  imports: [AccountsModule, MyAccountModule, TablesModule],
  controllers: [BotAccountsController],
  providers: [BotAccountsService],
})
export class BotAccountsModule {}
