import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module';
import { LobbyModule } from '../lobby/lobby.module';
import { TablesModule } from '../tables/tables.module';
import { Alarms } from './alarms';
import { DutiesService } from './duties.service';

@Module({ imports: [BotsModule, LobbyModule, TablesModule], providers: [Alarms, DutiesService] })
export class DutiesModule {}
