import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { filter, firstValueFrom } from 'rxjs';
import { startRedis } from '../../../../../tools/src/harness/redis';
import { waitFor } from '../../../../../tools/src/harness/timeouts';
import { bareSocket, endOf, http } from '../../../test/by-hand';
import { Site } from '../../../test/site';
import { count, finish, pass, tally } from '../../../test/tally';
import { NotificationsGateway } from '../../features/notifications/notifications.gateway';
import { PresenceService } from '../../tables/watching/presence.service';
import { REDIS, Redis } from './redis';

// Nodes need PostgreSQL, so these run with the tests that have one.
const withNodes = process.env.TEST_DATABASE_URL ? describe : describe.skip;

withNodes('a Redis without the commands of version 7', () => {
  it('is refused', async () => {
    const { program, url } = await startRedis('--rename-command', 'SPUBLISH', '');

    const connected = Redis.connect(url, 'site').finally(() => program.end('SIGKILL'));

    await expect(connected).rejects.toThrow(/must be version 7 or later.*unknown command/);
  });
});

withNodes('a node', () => {
  // `site` reaches Redis through a network that can fail, and `other` directly.
  let [redis, network, site, other, ann, bob] = [];
  /** The two ends of the connection on which `site` subscribes. */
  let subscriber;

  const becomes = (state) =>
    waitFor(`Redis to be ${state}`, async () => {
      const { status, body } = await http(site, 'GET /api/ready');
      return status === 200 && body.redis === state;
    });
  const logged = () => site.logs.splice(0).map((line) => /Redis is \w+/.exec(line)?.[0] ?? line);
  const isAway = ({ id }) => site.app.get(NotificationsGateway).isAway(id);

  /** Passes connections on, and notes the one that subscribes. */
  const networkBefore = (port) =>
    createServer((client) => {
      const server = connect(port, '127.0.0.1');
      client.pipe(server).pipe(client);
      client.on('data', (bytes) => {
        if (/ssubscribe/i.test(bytes.toString())) subscriber = { client, server };
      });
      client.on('close', () => server.destroy());
      for (const end of [client, server]) end.on('error', () => end.destroy());
    });

  beforeAll(async () => {
    redis = await startRedis();
    network = networkBefore(redis.port);
    await once(network.listen(0, '127.0.0.1'), 'listening');
    const REDIS_URL = `redis://127.0.0.1:${network.address().port}`;
    const games = [tally];
    other = await new Site({ games, settings: { REDIS_URL: redis.url } }).start();
    const { storage, clock } = other;
    site = await new Site({ games, storage, clock, settings: { REDIS_URL } }).start();
    [ann, bob] = await other.guests('Ann', 'Bob');
  });
  afterEach(() => [site, other].forEach((node) => node.closeTabs()));
  afterAll(async () => {
    await site.close();
    await other.close();
    await redis.program.end('SIGKILL');
    network.close();
  });

  describe('beside another', () => {
    // Both write to one log.
    afterAll(() => other.stop());

    it('reads nothing of a game on another node, though its lobby lists it', async () => {
      const lobby = await (await site.guest()).lobby();
      const own = await ann.lobby();
      const node = site.app.get(REDIS);
      const before = { ...node.messagesRead };

      const id = await other.table('tally', [ann, bob]);
      const tabs = [await ann.watch(id), await bob.watch(id), await other.visitor.watch(id)];
      await lobby.until(({ listed }) => listed[0]?.status === 'playing');
      await ann.say('good luck', id);
      await tabs[0].move(pass);
      await bob.move(id, finish);
      await own.until(({ mine }) => mine[0]?.status === 'finished');
      await lobby.until(({ listed }) => listed.length === 0);

      expect(other.app.get(REDIS).messagesRead.room).toBeGreaterThan(0);
      expect(node.messagesRead).toEqual(before);
    });

    it('tells a player’s lobby of their table on another node', async () => {
      const lobby = await bob.via(site.url).lobby();
      const id = await other.table('tally', [ann, bob], { visibility: 'private' });

      await ann.move(id, pass);

      const { mine } = await lobby.until(({ mine }) => mine[0].toAct[0] === 1);
      expect(mine[0].id).toBe(id);
    });

    it('misses no step that is taken while it subscribes to a table', async () => {
      const id = await other.table('tally', [ann, bob]);
      const socket = await bareSocket(site);
      const { client, server } = subscriber;
      const arrived = firstValueFrom(
        site.app.get(PresenceService).changes.pipe(filter((tableId) => tableId === id)),
      );
      client.unpipe(server);

      const watched = socket.emitWithAck('table:watch', { tableId: id });
      await arrived;
      await ann.move(id, pass);
      client.pipe(server);

      expect((await watched).ok.table.seq).toBe(2);
      const step = new Promise((resolve) => socket.once('table:step', resolve));
      await bob.move(id, pass);
      expect(await step).toMatchObject({ seq: 3 });
    });

    it('sends a mover their step before it confirms their move', async () => {
      const tableId = await other.table('tally', [ann, bob]);
      const socket = await bareSocket(other, { auth: { token: ann.token } });
      await socket.emitWithAck('table:watch', { tableId });
      const move = { tableId, ...(await ann.nextMove(tableId, pass)) };
      const heard = [];
      socket.on('table:step', () => heard.push('step'));

      await new Promise((resolve) =>
        socket.emit('table:move', move, () => resolve(heard.push('confirmation'))),
      );

      expect(heard).toEqual(['step', 'confirmation']);
    });

    it('takes turns with it at one table, and stores a repeated move once', async () => {
      const id = await other.table('tally', [ann, bob]);
      const seats = [ann, bob.via(site.url)];
      for (const seat of [...seats, ...seats]) {
        await seat.move(id, count);
        await seat.move(id, pass);
      }
      const move = await ann.nextMove(id, count);
      const confirmed = await ann.send(id, move);

      expect(await ann.via(site.url).send(id, move)).toEqual(confirmed);
      for (const seat of seats)
        expect(await seat.look(id)).toMatchObject({ seq: 10, view: { scores: [3, 2] } });
    });

    it('tells the sockets of a session that has ended, and closes them, on both', async () => {
      const cat = await other.guest('Cat');
      const auth = { token: cat.token };
      const sockets = [await bareSocket(site, { auth }), await bareSocket(other, { auth })];
      const heard = [];
      for (const socket of sockets) socket.on('session:ended', ({ reason }) => heard.push(reason));
      const ended = Promise.all(sockets.map(endOf));

      await cat.call('DELETE /api/sessions');

      expect(await ended).toEqual(['io server disconnect', 'io server disconnect']);
      expect(heard).toEqual(['signed-out', 'signed-out']);
    });

    it('knows who has a page open on another node', async () => {
      const cat = await other.guest('Cat');
      expect(await isAway(cat)).toBe(true);

      await cat.connect();

      expect(await isAway(cat)).toBe(false);
    });
  });

  it('notices a frozen Redis, serves without asking it, and notices its return', async () => {
    const { commands } = site.app.get(REDIS);
    const [leaver, comer] = await site.guests('Leaver', 'Comer');
    const left = await leaver.connect();

    redis.program.signal('SIGSTOP');

    await becomes('away');
    await waitFor('the commands to be given up', () => commands.status !== 'ready');
    await expect(commands.get('anything')).rejects.toThrow('enableOfflineQueue');
    left.close();
    await comer.connect();
    // A try to reconnect fails, and is not logged again.
    await new Promise((resolve) => commands.once('reconnecting', resolve));

    redis.program.signal('SIGCONT');

    await becomes('up');
    expect(logged()).toEqual(['Redis is away', 'Redis is back']);
    await waitFor('its rooms to be as they are now', async () =>
      Promise.all([leaver, comer].map(isAway)).then(
        ([hasLeft, isMissing]) => hasLeft && !isMissing,
        () => false,
      ),
    );
  });

  it('notices that its subscription alone has frozen, and subscribes again', async () => {
    const { commands, prefix } = site.app.get(REDIS);
    const listeners = async () => (await commands.call('PUBSUB', 'SHARDNUMSUB', `${prefix}#/#`))[1];
    await waitFor('the subscription', async () => (await listeners()) === 1);

    // The node hears nothing more, not even that the connection has ended.
    subscriber.server.unpipe().destroy();

    await waitFor('two lines in the log', () => site.logs.length >= 2);
    expect(logged()).toEqual(['Redis is away', 'Redis is back']);
    await waitFor('the new subscription', async () => (await listeners()) === 1);
  });
});
