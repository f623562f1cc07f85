import { limits } from '@turnstone/contracts';
import type { Socket } from 'socket.io';

/**
 * Drops a socket whose reader has stopped, before its messages pile up in memory. One that sends
 * nothing either misses its ping, so it is enough to look whenever it sends.
 */
export function dropIfNotReading({ conn }: Socket): void {
  let unsent = 0;
  conn.on('packetCreate', () => unsent++);
  conn.on('flush', () => (unsent = 0));
  conn.on('packet', () => {
    if (unsent >= limits.unreadMessages) conn.close(true);
  });
}
