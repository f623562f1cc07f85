export { AccountPage as default } from '../../my-account/account-page';
