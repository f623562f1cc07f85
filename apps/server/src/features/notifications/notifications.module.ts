import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { Deliveries } from './deliveries';
import { InboxWriter } from './inbox-writer';
import { InboxService } from './inbox.service';
import { NotificationSender } from './notification-sender';
import { NotificationsController } from './notifications.controller';
import { NotificationsGateway } from './notifications.gateway';
import { OutletSender } from './outlet-sender';
import { OutletsService } from './outlets.service';
import { Reminders } from './reminders';

@Module({
  imports: [TablesModule],
  controllers: [NotificationsController],
  providers: [
    NotificationSender,
    Deliveries,
    InboxService,
    InboxWriter,
    NotificationsGateway,
    OutletSender,
    OutletsService,
    Reminders,
  ],
})
export class NotificationsModule {}
