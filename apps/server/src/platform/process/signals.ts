/** Windows sends the last two when the console is closed, and for Ctrl+Break. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
