import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { ClubController } from './club.controller';
import { ClubGateway } from './club.gateway';
import { ClubService } from './club.service';
import { PageFactsMiddleware } from './page-facts.middleware';

@Module({
  imports: [AccountsModule],
  controllers: [ClubController],
  providers: [ClubService, ClubGateway, PageFactsMiddleware],
  exports: [ClubService],
})
export class ClubModule {}
