import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module';
import { ChatController } from './chat.controller';
import { ChatGateway } from './chat.gateway';
import { ChatService } from './chat.service';
import { ConductService } from './conduct.service';

@Module({
  imports: [TablesModule],
  controllers: [ChatController],
  providers: [ChatGateway, ChatService, ConductService],
  exports: [ChatService],
})
export class ChatModule {}
