import { limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { io } from 'socket.io-client';
import { SocketAdapter } from './socket-adapter';

let cleanUp;
afterEach(() => cleanUp());

/** A real server and client. Each gateway is an object of handlers, by message. */
async function connected(gateways, transport = 'websocket') {
  const http = createServer();
  const adapter = new SocketAdapter(http, {}, null);
  const server = adapter.createIOServer(0);
  server.on('connection', (socket) => {
    for (const gateway of gateways) {
      const handlers = Object.entries(gateway).map(([message, callback]) => ({
        message,
        callback,
      }));
      adapter.bindMessageHandlers(socket, handlers);
    }
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, {
    transports: [transport],
    reconnection: false,
  });
  cleanUp = () => (client.close(), server.close());
  await once(client, 'connect');
  return { server, client };
}

const echo = (sent) => sent;
const never = () => new Promise(() => {});

it('answers each message from its own gateway, and ignores unknown ones', async () => {
  const { client } = await connected([{ echo }, { twice: async (sent) => 2 * sent }]);
  client.emit('constructor', 1);

  expect(await client.emitWithAck('echo', 4)).toBe(4);
  expect(await client.emitWithAck('twice', 4)).toBe(8);
});

it('ends a socket that has too many unanswered messages at one gateway', async () => {
  const { client } = await connected([{ never, echo }, { other: echo }]);
  for (const index of range(limits.messagesUnderWay)) client.emit('never', index);

  expect(await client.emitWithAck('other', 'still here')).toBe('still here');
  await expect(client.emitWithAck('echo', 'one too many')).rejects.toThrow('disconnected');
});

it('does not count the messages that have been answered', async () => {
  const { client } = await connected([{ echo }]);

  for (const index of range(limits.messagesUnderWay + 1))
    expect(await client.emitWithAck('echo', { index })).toEqual({ index });
});

it.each(['websocket', 'polling'])('sends all by %s, and keeps nothing of it', async (transport) => {
  const { server, client } = await connected([{ echo }], transport);
  const buffers = [];
  server.engine.on('flush', (_, packets) => buffers.push(packets));
  const messages = range(50).map((index) => ({ index }));

  const answers = await Promise.all(messages.map((sent) => client.emitWithAck('echo', sent)));

  expect(answers).toEqual(messages);
  expect(buffers.length).toBeGreaterThan(0);
  expect(buffers.flat()).toEqual([]);
});
