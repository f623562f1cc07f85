import { Module } from '@nestjs/common';
import { LobbyModule } from '../lobby/lobby.module';
import { TablesModule } from '../tables/tables.module';
import { Alarms } from './alarms';
import { DutiesService } from './duties.service';

@Module({ imports: [LobbyModule, TablesModule], providers: [Alarms, DutiesService] })
export class DutiesModule {}
