export { ConfirmPage } from './confirm-page';
export { EmailSettings } from './email-settings';
export { ForgotPage } from './forgot-page';
export { ResetPage } from './reset-page';
export { UnsubscribePage } from './unsubscribe-page';
