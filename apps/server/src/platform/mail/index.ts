export type { MailFailure } from './failures';
export { Mailer } from './mailer';
