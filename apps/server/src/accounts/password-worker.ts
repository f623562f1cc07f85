import { giveWayAsThread } from '../platform/process';

giveWayAsThread();

export { keyOf as default } from './password-key';
