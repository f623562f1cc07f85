export { ForgotPage as default } from '../../../features/email';
