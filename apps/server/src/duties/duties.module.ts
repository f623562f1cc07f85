import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module';
import { LobbyModule } from '../lobby/lobby.module';
import { TablesModule } from '../tables/tables.module';
import { Alarms } from './alarms';
import { BotTables } from './bot-tables';
import { DutiesService } from './duties.service';

@Module({
  imports: [BotsModule, LobbyModule, TablesModule],
  providers: [Alarms, BotTables, DutiesService],
})
export class DutiesModule {}
