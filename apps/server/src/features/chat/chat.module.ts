import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { MembersModule } from '../members';
import { ChatController } from './chat.controller';
import { ChatGateway } from './chat.gateway';
import { ChatService } from './chat.service';
import { ConductService } from './conduct.service';
import { LobbyPruner } from './lobby-pruner';

@Module({
  imports: [TablesModule, MembersModule],
  controllers: [ChatController],
  providers: [ChatGateway, ChatService, ConductService, LobbyPruner],
  exports: [ChatService],
})
export class ChatModule {}
