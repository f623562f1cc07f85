export { UnsubscribePage as default } from '../../../features/email';
