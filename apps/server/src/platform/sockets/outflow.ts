import { limits } from '@turnstone/contracts';

import type { Socket } from 'socket.io';

// What leaves through a socket. It leans on two of socket.io's internals, which the tests of sockets
// and of their limits hold to the pinned version.

interface Internals {
  conn: { writeBuffer: unknown[] };
  client: { writeToEngine(packets: unknown[], options: { wsPreEncodedFrame?: Buffer[] }): void };
}

const wholeFrames = new WeakMap<Buffer[], Buffer>();

/**
 * socket.io frames a broadcast once, but then passes it through a queue, five events and a callback
 * for each receiver, which is a third of what a spectator costs. While nothing is queued before it,
 * it can as well go straight to the wire.
 */
export function broadcastDirectly(socket: Socket): void {
  // Only then is the handshake's connection the one that stays.
  if (socket.conn.transport.name !== 'websocket') return;
  const { conn, client } = socket as unknown as Internals;
  const wire = socket.request.socket;
  const queue = client.writeToEngine.bind(client);

  let awaitsReply = false;
  socket.conn.on('data', () => (awaitsReply = true));

  client.writeToEngine = (packets, options) => {
    const parts = options.wsPreEncodedFrame;
    const isClear =
      socket.conn.readyState === 'open' && conn.writeBuffer.length === 0 && !wire.writableNeedDrain;
    if (!parts || !isClear || !wire.writable) {
      queue(packets, options);
      return;
    }

    const frame = wholeFrames.get(parts) ?? Buffer.concat(parts);
    wholeFrames.set(parts, frame);
    if (awaitsReply) {
      // The reply to a move follows its step in this very tick, and can share the system call.
      awaitsReply = false;
      wire.cork();
      process.nextTick(() => wire.uncork());
    }
    wire.write(frame);
  };
}

/**
 * Drops a socket whose reader has stopped, before its messages pile up in memory. One that says
 * nothing either misses its ping, so it is enough to look whenever it speaks.
 */
export function dropIfNotReading(socket: Socket): void {
  const { conn } = socket as unknown as Internals;
  socket.conn.on('packet', () => {
    if (conn.writeBuffer.length >= limits.unreadMessages) socket.conn.close(true);
  });
}
