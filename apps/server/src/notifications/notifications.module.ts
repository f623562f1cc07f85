import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module';
import { Courier } from './courier';
import { InboxService } from './inbox.service';
import { InboxWriter } from './inbox-writer';
import { NotificationsController } from './notifications.controller';
import { NotificationsGateway } from './notifications.gateway';
import { OutletsService } from './outlets.service';

@Module({
  imports: [TablesModule],
  controllers: [NotificationsController],
  providers: [Courier, InboxService, InboxWriter, NotificationsGateway, OutletsService],
})
export class NotificationsModule {}
