export { InboxService } from './inbox.service';
export { NotificationsModule } from './notifications.module';
export { OutletsService } from './outlets.service';
export { Reminders } from './reminders';
export { isUnsubscribing, UNSUBSCRIBE, UnsubscribeTokens } from './unsubscribe-tokens';
