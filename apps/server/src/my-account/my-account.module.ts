import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LobbyModule } from '../lobby/lobby.module';
import { ReplaysModule } from '../replays/replays.module';
import { TablesModule } from '../tables/tables.module';
import { DepartureService } from './departure.service';
import { MyAccountController } from './my-account.controller';
import { MyDataService } from './my-data.service';
import { SecurityService } from './security.service';

@Module({
  imports: [AccountsModule, LobbyModule, ReplaysModule, TablesModule],
  controllers: [MyAccountController],
  providers: [DepartureService, MyDataService, SecurityService],
  exports: [DepartureService],
})
export class MyAccountModule {}
