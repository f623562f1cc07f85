import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { FollowsService } from './follows.service';
import { MembersController } from './members.controller';
import { MembersService } from './members.service';
import { OnlineGateway } from './online.gateway';
import { OnlineService } from './online.service';

@Module({
  imports: [TablesModule],
  controllers: [MembersController],
  providers: [FollowsService, MembersService, OnlineGateway, OnlineService],
  exports: [FollowsService, MembersService],
})
export class MembersModule {}
