export { ResetPage as default } from '../../../features/email';
