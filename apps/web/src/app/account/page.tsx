export { AccountPage as default } from '../../features/my-account';
