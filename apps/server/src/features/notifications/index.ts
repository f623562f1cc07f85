export { NotificationsModule } from './notifications.module';
export { OutletsService } from './outlets.service';
export { isUnsubscribing, UNSUBSCRIBE, UnsubscribeTokens } from './unsubscribe-tokens';
