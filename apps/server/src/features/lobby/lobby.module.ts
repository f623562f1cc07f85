import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { LobbyController } from './lobby.controller';
import { LobbyGateway } from './lobby.gateway';
import { RematchService } from './rematch.service';

@Module({
  imports: [TablesModule],
  controllers: [LobbyController],
  providers: [LobbyGateway, RematchService],
})
export class LobbyModule {}
