import { limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { once } from 'node:events';
import { freePort } from '../../../../../tools/src/harness/free-port';
import { Program } from '../../../../../tools/src/harness/program';
import { waitFor } from '../../../../../tools/src/harness/timeouts';
import { bareSocket, bearer, http } from '../../../test/by-hand';
import { PASSWORD } from '../../../test/person';
import { Site, siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { accountRow } from '../../accounts';
import { REDIS } from '../../platform/redis';
import { NotificationsGateway } from '../notifications/notifications.gateway';
import { IDLE_TABLE_MS } from './members.service';
import { OnlineService, LINGER_MS } from './online.service';
import { REPORT_EVERY_MS, SILENCE_MS } from './shared-online';

const site = siteForTests({ games: [tally] });
let [ann, bob, cat] = [];

const idsIn = ({ players }) => players.map(({ player }) => player.id);
const namesIn = ({ players }) => players.map(({ player }) => player.name);
const about = (reader, route, { id }, body?) =>
  reader.call(route, { params: { player: id }, body });
const follow = (reader, other) => about(reader, 'PUT /api/me/following/:player', other);
const following = (reader) => reader.call('GET /api/me/following');
const search = (reader, name) => reader.call('GET /api/players', { params: { name } });
const online = (reader, params = {}) => reader.call('GET /api/online', { params });
const activity = async (reader, other) =>
  (await about(reader, 'GET /api/players/:player', other)).activity;
const show = (person, shown) => person.call('PUT /api/me/presence', { body: { shown } });
const shun = (person, other, how) => about(person, 'PUT /api/me/shunned/:player', other, { how });

const accounts = (names) =>
  site.database.prisma.player.createManyAndReturn({
    data: names.map((name) => accountRow(crypto.randomUUID(), name)),
  });

/** Opens a tab, and gives a function that closes it and waits until its node has noticed. */
async function openTab(person, node = site) {
  const tab = await bareSocket(node, { auth: { token: person.token } });
  const socket = node.app.get(NotificationsGateway).server.sockets.sockets.get(tab.id);
  return () => Promise.all([once(socket, 'disconnect'), tab.close()]);
}

describe('members', () => {
  beforeEach(async () => {
    await waitFor('the last test’s players to leave', async () => {
      await site.clock.advance(LINGER_MS);
      return (await online(site.visitor)).count === 0;
    });
    [ann, bob, cat] = await site.members('Ann', 'Bob', 'Cat');
  });

  it('are online until their last tab has been closed for a while', async () => {
    const guest = await site.guest('Abe');
    const [closeOne, closeOther] = [await openTab(bob), await openTab(bob)];
    await Promise.all([ann.connect(), guest.connect(), site.visitor.connect()]);
    expect(await online(ann)).toMatchObject({
      count: 2,
      players: [bob, guest].map(({ id }) => ({ player: { id }, online: true })),
    });

    await closeOne();
    await site.clock.advance(LINGER_MS);
    await closeOther();
    await site.clock.advance(LINGER_MS - 1);
    expect(await activity(ann, bob)).toMatchObject({ online: true });

    await site.clock.advance(1);
    expect(idsIn(await online(ann))).toEqual([guest.id]);
  });

  it('are seen at a public game that is going on, and at no other table', async () => {
    await bob.connect();
    const tableOfBob = async () => (await online(ann)).players[0].table;
    const tablesFor = async (reader) => (await activity(reader, bob)).tables.map(({ id }) => id);
    const secret = await site.table('tally', [bob, cat], { visibility: 'private' });
    const clock = { kind: 'correspondence', days: 3 };
    await site.clock.advance(1);
    const slow = await site.table('tally', [bob, cat], { clock });
    await bob.create({ game: 'tally', seats: ['me', 'open'] });
    expect(await tableOfBob()).toBeNull();

    await site.clock.advance(1);
    const id = await site.table('tally', [bob, cat]);

    expect(await tableOfBob()).toEqual({ id, game: 'tally' });
    expect(await tablesFor(ann)).toEqual([id, slow]);
    expect(await tablesFor(bob)).toEqual([id, slow, secret]);
    await site.clock.advance(IDLE_TABLE_MS);
    expect(await tableOfBob()).toBeNull();
  });

  it('who hide look just as if they were away', async () => {
    await follow(ann, bob);
    const seen = async () => [
      await online(ann),
      await following(ann),
      await search(ann, bob.name),
      await ann.call('GET /api/players'),
      await activity(ann, bob),
    ];
    const away = await seen();
    await bob.connect();
    await site.table('tally', [bob, cat]);

    await show(bob, false);

    expect(await seen()).toEqual(away);
    expect(await bob.call('GET /api/me/presence')).toEqual({ shown: false });
    await show(bob, true);
    expect(idsIn(await online(ann))).toEqual([bob.id]);
  });

  it('are parted by a block both ways, with their bots, and not by muting', async () => {
    const bot = await bob.call('POST /api/me/bots', { body: { name: 'Golem' } });
    await Promise.all([ann.connect(), bob.connect()]);
    await Promise.all([follow(ann, bob), follow(ann, bot), follow(bob, ann)]);
    await shun(ann, bob, 'mute');
    expect(idsIn(await following(ann))).toEqual([bob.id, bot.id]);

    await shun(ann, bob, 'block');

    for (const [reader, other] of [
      [ann, bob],
      [bob, ann],
      [ann, bot],
    ]) {
      expect(await online(reader)).toEqual({ players: [], count: 0 });
      expect(idsIn(await search(reader, other.name))).not.toContain(other.id);
      expect(idsIn(await reader.call('GET /api/players'))).not.toContain(other.id);
      expect(await activity(reader, other)).toBeNull();
      expect(await verdictOn(follow(reader, other))).toBe('403 blocked');
      const seats = ['me', { invite: other.name }];
      expect(await verdictOn(reader.create({ game: 'tally', seats }))).toBe('403 blocked');
    }
    await about(ann, 'DELETE /api/me/shunned/:player', bob);
    expect([idsIn(await following(ann)), idsIn(await following(bob))]).toEqual([[], []]);
  });

  it('vanish at once when they are banned or deleted', async () => {
    await site.database.prisma.player.update({ where: { id: ann.id }, data: { isAdmin: true } });
    const bot = await bob.call('POST /api/me/bots', { body: { name: 'Android' } });
    await Promise.all([bob.connect(), cat.connect()]);
    for (const other of [bob, bot, cat]) await follow(ann, other);

    await about(ann, 'PUT /api/admin/players/:player/ban', bob);
    await cat.call('DELETE /api/me', { body: { password: PASSWORD } });

    expect(await online(ann, { most: 1 })).toEqual({ players: [], count: 0 });
    expect(idsIn(await following(ann))).toEqual([]);
    for (const { name } of [bob, bot, cat]) expect(idsIn(await search(ann, name))).toEqual([]);
    expect(await activity(ann, bob)).toBeNull();
    expect(await verdictOn(follow(ann, bob))).toBe('404 no-such-player');
  });

  it('who are followed come first, even among thousands, and are in the follower’s data', async () => {
    const crowd = await accounts(range(2000).map((number) => `Zed ${number}`));
    const presence = site.app.get(OnlineService);
    for (const { id } of crowd) {
      presence.arrive(id);
      site.leftOpen.add({ close: () => presence.leave(id, { mayReturn: false }) });
    }
    const [friend, hider] = [crowd[1999], crowd[1998]];
    await presence.choose(hider.id, { shown: false });
    await follow(ann, friend);
    await follow(ann, friend);

    const { players, count } = await online(ann);

    expect([count, players.length]).toEqual([1999, limits.onlineListed]);
    expect(players[0]).toMatchObject({ player: { id: friend.id }, followed: true });
    expect(idsIn(await search(ann, 'zed'))[0]).toBe(friend.id);
    const headers = bearer(ann.token);
    expect((await http(site, 'GET /api/me/data', { headers })).body.player).toMatchObject({
      follows: [{ followed: { name: friend.name } }],
      hidesPresence: false,
    });
    await about(ann, 'DELETE /api/me/following/:player', friend);
    expect(idsIn(await following(ann))).toEqual([]);
  });

  it('can follow others up to a limit, and not themselves', async () => {
    const idols = await accounts(range(limits.followed - 1).map((number) => `Idol ${number}`));
    const data = idols.map(({ id }) => ({ playerId: ann.id, followedId: id }));
    await site.database.prisma.follow.createMany({ data });

    const verdicts = await verdictsOn([ann, bob, cat].map((other) => follow(ann, other)));

    expect(verdicts).toEqual(['400 yourself', '409 limit-reached', 'ok']);
  });

  it('are listed by name, a page at a time', async () => {
    const wanted = range(limits.rowsPerPage + 2).map((number) => `Zz${100 + number}`);
    await accounts(wanted);
    await site.guest('Zz110a');
    const page = (after) => ann.call('GET /api/players', { params: { after } });

    const first = await page('zz');
    const second = await page(first.next);

    expect([...namesIn(first), ...namesIn(second), second.next]).toEqual([...wanted, null]);
  });
});

describe('a search', () => {
  beforeAll(async () => {
    await accounts(['Émile Durand', 'Jean-Luc', 'Søren', 'Straße', 'Ольга', 'Mia', 'Mia Rose']);
    await accounts(['Miabella', '50% off', 'x_y', 'xay', 'O’Neil', 'a\\b', '!:*&', '山田太郎']);
  });

  it.each([
    ['  EMI ', ['Émile Durand']],
    ['dur émile', ['Émile Durand']],
    ['luc', ['Jean-Luc']],
    ['jean luc', ['Jean-Luc']],
    ['soren', ['Søren']],
    ['STRASS', ['Straße']],
    ['ольг', ['Ольга']],
    ['山田', ['山田太郎']],
    ['mia', ['Mia', 'Mia Rose', 'Miabella']],
    ['mia r', ['Mia Rose']],
    ['r', ['Mia Rose']],
    ['%', []],
    ['50%', ['50% off']],
    ['x_', ['x_y']],
    ["o'n", ['O’Neil']],
    ['a\\', ['a\\b']],
    ['!:*', ['!:*&']],
    ['-', []],
  ])('for %j finds %j', async (typed, found) => {
    expect(namesIn(await search(site.visitor, typed))).toEqual(found);
  });

  it('finds a guest only while they are shown as online', async () => {
    const guest = await site.guest('Quincy');
    expect(idsIn(await search(site.visitor, 'quin'))).toEqual([]);

    await guest.connect();

    expect(idsIn(await search(site.visitor, 'quin'))).toEqual([guest.id]);
    await show(guest, false);
    expect(idsIn(await search(site.visitor, 'quin'))).toEqual([]);
  });
});

// Nodes need PostgreSQL, so this runs with the tests that have one.
(process.env.TEST_DATABASE_URL ? describe : describe.skip)('on two nodes', () => {
  let [redis, one, other] = [];
  beforeAll(async () => {
    const port = await freePort();
    redis = new Program('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '']);
    await redis.says('Ready to accept connections');
    const shared = { games: [tally], settings: { REDIS_URL: `redis://127.0.0.1:${port}` } };
    one = await new Site(shared).start();
    other = await new Site({ ...shared, storage: one.storage, clock: one.clock }).start();
  });
  afterAll(async () => {
    await other.close();
    await one.close();
    await redis.end('SIGKILL');
  });

  it('each player counts once, may change nodes unnoticed, and goes with a node that dies', async () => {
    const [mover, stayer] = await one.members('Mover', 'Stayer');
    const seenAfter = async (ms, node = one) => {
      await one.clock.advance(ms);
      return namesIn(await online(node.visitor));
    };
    const close = await openTab(mover, other);
    await openTab(stayer, other);
    expect(await seenAfter(REPORT_EVERY_MS)).toEqual(['Mover', 'Stayer']);

    await close();
    expect(await seenAfter(REPORT_EVERY_MS)).toEqual(['Mover', 'Stayer']);
    await openTab(mover, one);
    for (let report = 0; report < 3; report++)
      expect(await seenAfter(REPORT_EVERY_MS, other)).toEqual(['Mover', 'Stayer']);

    await one.app.get(REDIS).commands.flushall();
    expect(await seenAfter(REPORT_EVERY_MS)).toEqual(['Mover', 'Stayer']);

    // A node says no goodbye, so to the others a stop is a crash.
    await other.stop();
    expect(await seenAfter(SILENCE_MS)).toEqual(['Mover', 'Stayer']);
    expect(await seenAfter(1)).toEqual(['Mover']);
  });
});
