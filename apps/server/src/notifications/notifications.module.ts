import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module';
import { Courier } from './courier';
import { Deliveries } from './deliveries';
import { InboxService } from './inbox.service';
import { InboxWriter } from './inbox-writer';
import { NotificationsController } from './notifications.controller';
import { NotificationsGateway } from './notifications.gateway';
import { OutletSender } from './outlet-sender';
import { OutletsService } from './outlets.service';

@Module({
  imports: [TablesModule],
  controllers: [NotificationsController],
  providers: [
    Courier,
    Deliveries,
    InboxService,
    InboxWriter,
    NotificationsGateway,
    OutletSender,
    OutletsService,
  ],
})
export class NotificationsModule {}
