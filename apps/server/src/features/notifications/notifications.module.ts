import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { ClubModule } from '../club';
import { Deliveries } from './deliveries';
import { EmailSender } from './email-sender';
import { InboxWriter } from './inbox-writer';
import { InboxService } from './inbox.service';
import { NotificationSender } from './notification-sender';
import { NotificationsController } from './notifications.controller';
import { NotificationsGateway } from './notifications.gateway';
import { OutletSender } from './outlet-sender';
import { OutletsService } from './outlets.service';
import { Reminders } from './reminders';
import { UnsubscribeTokens } from './unsubscribe-tokens';

@Module({
  imports: [ClubModule, TablesModule],
  controllers: [NotificationsController],
  providers: [
    NotificationSender,
    Deliveries,
    EmailSender,
    InboxService,
    InboxWriter,
    NotificationsGateway,
    OutletSender,
    OutletsService,
    Reminders,
    UnsubscribeTokens,
  ],
  exports: [InboxService, OutletsService, Reminders, UnsubscribeTokens],
})
export class NotificationsModule {}
