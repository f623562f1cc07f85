import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { ClubController } from './club.controller';
import { ClubGateway } from './club.gateway';
import { ClubService } from './club.service';

@Module({
  imports: [AccountsModule],
  controllers: [ClubController],
  providers: [ClubService, ClubGateway],
  exports: [ClubService],
})
export class ClubModule {}
