export { localAddress, sharedAddresses } from './addresses';
export { CannotStart, readSettings, SETTINGS, type Settings } from './settings';
export type { SmtpServer } from './smtp';
