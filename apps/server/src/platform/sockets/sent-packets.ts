import type { Server } from 'socket.io';

/**
 * Empties each write buffer once it has been sent. A quiet socket's buffer is an old object, so until
 * the next full collection it would keep its packets alive, and they would all grow old too.
 */
export function forgetSentPackets({ engine }: Server): void {
  let sending: unknown[] = [];
  engine.on('flush', (_connection: unknown, packets: unknown[]) => (sending = packets));
  engine.on('drain', () => (sending.length = 0));
}
