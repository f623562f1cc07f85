export { ConfirmPage as default } from '../../../features/email';
