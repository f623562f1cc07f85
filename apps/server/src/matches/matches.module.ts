import { Module } from '@nestjs/common';
import { LobbyModule } from '../lobby/lobby.module';
import { TablesModule } from '../tables/tables.module';
import { MatchesController } from './matches.controller';
import { MatchesService } from './matches.service';

@Module({
  imports: [LobbyModule, TablesModule],
  controllers: [MatchesController],
  providers: [MatchesService],
})
export class MatchesModule {}
