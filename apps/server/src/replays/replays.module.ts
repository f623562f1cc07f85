import { Module } from '@nestjs/common';
import { LobbyModule } from '../lobby/lobby.module';
import { TablesModule } from '../tables/tables.module';
import { RecordsService } from './records.service';
import { ReplaysController } from './replays.controller';
import { ReplaysService } from './replays.service';

@Module({
  imports: [LobbyModule, TablesModule],
  controllers: [ReplaysController],
  providers: [RecordsService, ReplaysService],
  exports: [RecordsService],
})
export class ReplaysModule {}
