import next from 'next';
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { giveWayAsProcess, STOP_SIGNALS } from '../../platform/process';
import { KEY_HEADER, type RendererAddress } from './renderer-address';

// The process that renders pages. It knows only what the server tells it in each request.

/** The facts for a page come in a header, and may hold a whole table. */
const HEADER_BYTES = 1024 * 1024;

// The system closes the channel however the server ends.
process.on('disconnect', () => process.exit());
// A terminal or a service manager signals both processes, and the server has pages to finish.
for (const signal of STOP_SIGNALS) process.on(signal, () => undefined);

// Next would listen for WebSockets on our server, but needs them only to reload on change.
const app = next({ dir: process.argv[2], httpServer: createServer() });
await app.prepare();
const render = app.getRequestHandler();

const key = randomBytes(16).toString('hex');
function isFromServer({ headers }: IncomingMessage): boolean {
  const sent = Buffer.from(String(headers[KEY_HEADER]));
  return sent.length === key.length && timingSafeEqual(sent, Buffer.from(key));
}

const server = createServer({ maxHeaderSize: HEADER_BYTES }, (request, response) => {
  if (!isFromServer(request)) return void response.writeHead(403, { connection: 'close' }).end();
  render(request, response).catch((error: unknown) => {
    console.error(error);
    response.destroy();
  });
});
// Closing an idle connection could cross with the server's next request on it.
server.keepAliveTimeout = 0;
await once(server.listen(0, '127.0.0.1'), 'listening');

// Only now, so that a busy machine still starts the site promptly.
giveWayAsProcess();
process.send?.({ port: (server.address() as AddressInfo).port, key } satisfies RendererAddress);
