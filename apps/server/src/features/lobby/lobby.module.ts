import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { LobbyController } from './lobby.controller';
import { LobbyGateway } from './lobby.gateway';
import { OwnTablesGateway } from './own-tables.gateway';
import { RematchService } from './rematch.service';

@Module({
  imports: [TablesModule],
  controllers: [LobbyController],
  providers: [LobbyGateway, OwnTablesGateway, RematchService],
})
export class LobbyModule {}
