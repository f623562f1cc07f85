export { giveWayAsProcess, giveWayAsThread } from './priority';
export { STOP_SIGNALS } from './signals';
