import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { freePort } from '../../../../../tools/src/harness/free-port';
import { Program } from '../../../../../tools/src/harness/program';
import { waitFor } from '../../../../../tools/src/harness/timeouts';
import { http } from '../../../test/by-hand';
import { Site } from '../../../test/site';
import { REDIS } from './redis';

// Nodes need PostgreSQL, so these run with the tests that have one.
(process.env.TEST_DATABASE_URL ? describe : describe.skip)('a node', () => {
  let [redis, network, site] = [];
  let subscriber;

  const becomes = (state) =>
    waitFor(`Redis to be ${state}`, async () => {
      const { status, body } = await http(site, 'GET /api/ready');
      return status === 200 && body.redis === state;
    });
  const logged = () => site.logs.splice(0).map((line) => /Redis is \w+/.exec(line)?.[0] ?? line);

  /** Passes connections on, and notes the one that subscribes. */
  const networkBefore = (port) =>
    createServer((client) => {
      const server = connect(port, '127.0.0.1');
      client.pipe(server).pipe(client);
      client.on('data', (bytes) => {
        if (/psubscribe/i.test(bytes.toString())) subscriber = server;
      });
      client.on('close', () => server.destroy());
      for (const end of [client, server]) end.on('error', () => end.destroy());
    });

  beforeAll(async () => {
    const port = await freePort();
    redis = new Program('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '']);
    await redis.says('Ready to accept connections');
    network = networkBefore(port);
    await once(network.listen(0, '127.0.0.1'), 'listening');
    const REDIS_URL = `redis://127.0.0.1:${network.address().port}`;
    site = await new Site({ settings: { REDIS_URL } }).start();
  });
  afterAll(async () => {
    await site.close();
    await redis.end('SIGKILL');
    network.close();
  });

  it('notices a frozen Redis, serves without asking it, and notices its return', async () => {
    const { commands } = site.app.get(REDIS);

    redis.signal('SIGSTOP');

    await becomes('away');
    await waitFor('the commands to be given up', () => commands.status !== 'ready');
    await expect(commands.get('anything')).rejects.toThrow('enableOfflineQueue');
    expect((await site.guest('Ann')).name).toBe('Ann');
    // A try to reconnect fails, and is not logged again.
    await new Promise((resolve) => commands.once('reconnecting', resolve));

    redis.signal('SIGCONT');

    await becomes('up');
    expect(logged()).toEqual(['Redis is away', 'Redis is back']);
  });

  it('notices that its subscription alone has frozen, and subscribes again', async () => {
    const { commands, prefix } = site.app.get(REDIS);
    const listeners = () => commands.publish(`${prefix}#/#nobody#`, '');
    await waitFor('the subscription', async () => (await listeners()) === 1);

    // The node hears nothing more, not even that the connection has ended.
    subscriber.unpipe().destroy();

    await waitFor('two lines in the log', () => site.logs.length >= 2);
    expect(logged()).toEqual(['Redis is away', 'Redis is back']);
    await waitFor('the new subscription', async () => (await listeners()) === 1);
  });
});
