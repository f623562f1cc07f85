import { catalog } from '@turnstone/catalog';
import { LiveEvent } from '@turnstone/client';
import { mostAppealing, range, seededRandom } from '@turnstone/engine';
import { replayOf, verifyDeal } from '@turnstone/records';
import { upAndDown } from '@turnstone/up-and-down';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { bareSocket, endOf, http } from '../../apps/server/test/by-hand';
import { EventAt } from '../../apps/server/test/club-event';
import { Person } from '../../apps/server/test/person';
import { playOn } from '../../apps/server/test/playing';
import { Receiver } from '../../apps/server/test/receiver';
import { verdictOn } from '../../apps/server/test/verdict';
import { Cluster } from '../../tools/src/harness/cluster';
import { freePort } from '../../tools/src/harness/free-port';
import { descendantsOf } from '../../tools/src/harness/proc';
import { waitFor } from '../../tools/src/harness/timeouts';
import { Installation, METRICS_TOKEN } from './installation';
import { SeveralNodes } from './several-nodes';

const game = upAndDown.id;
let installation;
beforeAll(() => void (installation = new Installation().fromArchive()));
afterAll(() => installation.remove());

describe('an archive that is run as 0.1.0 was, with its data inside', () => {
  let [node, data] = [];
  const renderer = () => descendantsOf(node.program.pid)[0];
  const statusOf = async (path, options) => (await http(node, `GET ${path}`, options)).status;

  beforeAll(async () => {
    data = mkdirSync(join(installation.path, 'data'), { recursive: true });
    const service = [process.execPath, join(installation.path, 'run.mjs'), 'main'];
    node = await installation.start({ LOG_LEVEL: 'info' }, service);
  });
  afterAll(() => rmSync(data, { recursive: true }));

  it('keeps to that data, and has its npm scripts', async () => {
    const ann = await Person.member(node, 'Ann');
    const id = await ann.create({ game, seats: ['me', { local: 'Bob' }], visibility: 'private' });
    await ann.move(id, undefined, (await ann.look(id)).toAct[0]);

    expect(await installation.npm(['backup', '--', 'a.backup'])).toBe(
      `Wrote ${join(installation.desk, 'a.backup')} (players: 1, tables: 1)\n`,
    );
    expect(node.program.output).toContain(`${data} is inside Turnstone’s own folder`);
    expect(node.program.output).not.toContain(id);
  });

  it('renders pages behind moves, with facts that no visitor can replace', async () => {
    expect(getPriority(renderer())).toBeGreaterThanOrEqual(10);
    expect(await statusOf('/', { headers: { 'x-page-facts': 'no JSON' } })).toBe(200);
  });

  it('starts another renderer when one dies, and serves the API meanwhile', async () => {
    process.kill(renderer(), 'SIGKILL');

    expect([await statusOf('/'), await statusOf('/api/health')]).toEqual([503, 200]);
    await waitFor('pages', async () => (await statusOf('/')) === 200);
  });

  it('shows its metrics only for their token', async () => {
    const metrics = (token) =>
      http(node, 'GET /api/metrics', { headers: token && { authorization: `Bearer ${token}` } });

    expect([(await metrics()).status, (await metrics('a guess')).status]).toEqual([404, 404]);
    expect((await metrics(METRICS_TOKEN)).body).toMatch(
      /turnstone_step_seconds_count\{game="up-and-down",type="move"\} 1/,
    );
  });

  it('logs one JSON object a line, with no other complaint, and stops when asked', async () => {
    await node.program.end('SIGTERM');

    const lines = node.program.output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ level }) => level !== 'log').map(({ message }) => message)).toEqual([
      expect.stringContaining('own folder'),
      'The process that renders pages ended with SIGKILL. Starting another.',
    ]);
    expect(lines.map(({ message }) => message)).toContainEqual({
      method: 'POST',
      route: '/api/tables/:id/moves',
      status: 200,
      ms: expect.any(Number),
    });
    expect(node.program.ending).toBe(0);
  });
});

it('has a renderer that takes a megabyte of facts, from none but its server, and ends with that', async () => {
  const inPackage = (path) => join(installation.path, path);
  const renderer = fork(inPackage('dist/server/renderer.js'), [inPackage('apps/web')], {
    env: { NODE_ENV: 'production' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [{ port, key }] = await once(renderer, 'message');
  const statusWith = async (headers) =>
    (await fetch(`http://127.0.0.1:${port}/icon.svg`, { headers })).status;

  const statuses = [
    await statusWith({ 'x-renderer-key': key, 'x-page-facts': 'x'.repeat(1e6) }),
    await statusWith({ 'x-renderer-key': 'a guess' }),
    await statusWith({}),
  ];
  renderer.disconnect();

  expect(statuses).toEqual([200, 403, 403]);
  expect(await once(renderer, 'exit')).toEqual([0, null]);
});

it('does not start without the Redis that it was given', async () => {
  const database = await Cluster.create();
  const settings = { ...database.environment, REDIS_URL: `redis://127.0.0.1:${await freePort()}` };

  const started = installation.start(settings).finally(() => database.close());

  await expect(started).rejects.toThrow('Redis at REDIS_URL does not answer');
});

// These tests share a site of three nodes, and each continues from the one before.
describe('several nodes', () => {
  const random = seededRandom(1);
  const confirmed = [];
  let [site, receiver, ann, bob, cat, id, seats, spectator] = [];
  const side = {};

  const choose = ({ view, viewer }) =>
    mostAppealing(upAndDown, upAndDown.imagine(view, random), viewer, random);
  const hasMoveOrResult = ({ table }) => table.decisionId ?? table.result;
  const stepsOf = async (tableId) => (await cat.at(tableId, 'GET /api/tables/:id/export')).steps;
  const lives = () => [...seats, spectator];

  /** Plays up to `moves` moves over the players' sockets. */
  async function play(moves, { meanwhile = () => undefined } = {}) {
    for (let move = 0; move < moves; move++) {
      const seq = confirmed.length + 1;
      for (const live of seats) await live.until(({ table }) => table.seq === seq);
      const mover = seats.find((live) => live.get().table.decisionId);
      if (!mover) return;
      const { table } = mover.get();
      const action = choose(table);
      await Promise.all([mover.move(action), meanwhile()]);
      confirmed.push({ type: 'move', seat: table.viewer, action });
    }
  }

  beforeAll(async () => {
    receiver = await new Receiver().start();
    site = new SeveralNodes(installation);
    await site.start({ BOT_PAUSE_MS: '300', BOT_THINK_MS: '5', NOTIFY_HOSTS: receiver.origin });
    [ann, bob, cat] = await Promise.all(
      ['Ann', 'Bob', 'Cat'].map((name) => Person.member(site, name)),
    );
  });
  afterAll(async () => {
    receiver.close();
    await site.close();
  });

  it('match two people once, though they ask at every node at the same time', async () => {
    const seek = (person) => person.call('PUT /api/me/seek', { body: { game, players: 2 } });
    await Promise.all(
      site.nodes.flatMap(({ url }) => [ann, bob].map((person) => seek(person.via(url)))),
    );

    ({ tableId: id } = await seek(ann));

    expect(await site.database.query('SELECT id FROM "Table"')).toEqual([{ id }]);
    await site.database.query(`UPDATE "Table" SET secret = 'a fixed deal'`);
    await Promise.all([ann.join(id), bob.join(id)]);
  });

  it('show each other their players, spectators, moves and talk', async () => {
    const visitor = new Person(site);
    const tabs = [];
    for (const [node, person] of [ann, bob, visitor].entries()) {
      tabs.push(
        await person.watch(id, { connection: await site.connectTo(site.nodes[node], person) }),
      );
    }
    [seats, spectator] = [tabs.slice(0, 2), tabs[2]];
    const chat = await bob.via(site.nodes[1].url).chat(id);

    await play(6);
    await ann.via(site.nodes[0].url).say('good luck', id);

    const allAreHere = ({ presence }) =>
      presence.spectators === 1 && String(presence.goneSince) === ',';
    await Promise.all(lives().map((live) => live.until(allAreHere)));
    await chat.until(({ messages }) => messages[0]?.text === 'good luck');
    expect((await spectator.until(({ table }) => table.seq === 7)).step.seq).toBe(7);
  });

  it('count a rate limit together', async () => {
    const verdicts = [];
    for (const turn of range(12))
      verdicts.push(verdictOn(cat.via(site.nodes[turn % 3].url).say('again')));

    expect((await Promise.all(verdicts)).filter((verdict) => verdict === 'ok')).toHaveLength(10);
  });

  it('throw a banned player out wherever they are', async () => {
    const troll = await Person.guest(site, 'Troll');
    const ended = endOf(
      await bareSocket(
        { url: site.nodes[1].url, leftOpen: site.leftOpen },
        { auth: { token: troll.token } },
      ),
    );
    await installation.run(['admin', 'grant', 'Cat'], site.database.environment);

    await cat
      .via(site.nodes[2].url)
      .call('PUT /api/admin/players/:player/ban', { params: { player: troll.id } });

    expect(await ended).toBe('io server disconnect');
    expect(await verdictOn(troll.via(site.nodes[0].url).call('GET /api/me'))).toBe(
      '401 not-signed-in',
    );
  });

  it('start an event’s round once, though it is asked for at every node', async () => {
    const guests = await Promise.all(range(11).map((n) => Person.guest(site, `Guest ${n}`)));
    const wanted = { game, rounds: 2, clock: { kind: 'none' } };
    const event = (side.event = await EventAt.create(cat, wanted, guests));
    side.standings = new LiveEvent(await site.connectTo(site.nodes[2], cat), event.id);
    site.leftOpen.add(side.standings);

    const verdicts = await Promise.all(
      site.nodes.map(({ url }) => verdictOn(event.call('POST /rounds', {}, { by: cat.via(url) }))),
    );
    await event.resignAll();

    expect(verdicts.sort()).toEqual(['409 round-unfinished', '409 round-unfinished', 'ok']);
    await side.standings.until((state) => state.event?.rounds[0]?.endedAt);
  });

  it('carry on when one is killed in the middle of a move, with a bot, a clock, a round and a notification pending', async () => {
    const [doomed, survivor] = site.nodes;
    const [dan, eve] = [await Person.guest(site, 'Dan'), await Person.guest(site, 'Eve')].map(
      (guest) => guest.via(doomed.url),
    );
    side.bots = await cat.via(doomed.url).create({ game, seats: ['me', 'bot:normal'] });
    side.clock = await dan.create({
      game,
      seats: ['me', 'bot:normal'],
      clock: { kind: 'live', bankSeconds: 10, incrementSeconds: 0 },
    });
    await eve.call('PUT /api/me/webhook', { body: { service: 'slack', url: receiver.origin } });
    side.correspondence = await dan.create({
      game,
      seats: ['me', 'open'],
      clock: { kind: 'correspondence', days: 1 },
    });
    await eve.join(side.correspondence);
    await playOn(side.correspondence, [dan, eve], { until: ({ toAct }) => toAct[0] === 1 });
    // Dan connects straight to the node that is killed, so he can't reconnect.
    await dan.watch(side.correspondence);
    side.onlooker = await cat.via(survivor.url).watch(side.correspondence);
    await side.onlooker.until(({ presence }) => presence.goneSince[0] === null);
    const catsTab = await cat.watch(side.bots);
    side.botGame = (async () => {
      for (
        let { table } = await catsTab.until(hasMoveOrResult);
        !table.result;
        { table } = await catsTab.until(hasMoveOrResult)
      ) {
        await catsTab.move(choose(table));
      }
    })();

    await side.event.call('PUT', { breakMinutes: 0 }, { by: cat.via(doomed.url) });

    await play(1, { meanwhile: () => doomed.program.end('SIGKILL') });
    await play(6);

    expect((await spectator.until(({ table }) => table.seq === 14)).table.seq).toBe(14);
  });

  it('see that the dead node’s watchers have gone', async () => {
    const { presence } = await side.onlooker.until(
      ({ presence }) => presence.goneSince[0] !== null,
    );
    expect(presence.goneSince[0]).toBeLessThan(Date.now());
  });

  it('take moves while Redis is away, and are live again when it is back', async () => {
    const readiness = async () => (await http(site.nodes[1], 'GET /api/ready')).body;
    await site.redis.end('SIGKILL');
    await waitFor('Redis to be missed', async () => (await readiness()).redis === 'away');
    // Skip the minute that a notification waits before it is sent.
    await site.database.query('UPDATE "Notification" SET "dueAt" = "dueAt" - 60000');
    await play(1);

    await site.startRedis();
    await play(Infinity);

    expect(await readiness()).toEqual({ status: 'ok', redis: 'up' });
    const { view } = await new Person(site).look(id);
    expect((await spectator.until(({ table }) => table.result)).table.view).toEqual(view);
  });

  it('have lost no move, and doubled none', async () => {
    expect((await stepsOf(id)).slice(1).map(({ deed }) => deed)).toEqual(confirmed);
    for (const live of lives()) {
      const { log } = await live.until(({ table }) => table.result);
      expect(log.map(({ seq }) => seq)).toEqual(
        range(confirmed.length + 1).map((step) => step + 1),
      );
    }
  });

  it('have had each bot move, timeout, rating change and notification happen once', async () => {
    await side.botGame;
    await waitFor('the clock', async () => (await cat.look(side.clock)).result);
    await waitFor(
      'the notification',
      async () =>
        (await site.database.query('SELECT FROM "Notification" WHERE "dueAt" > 0')).length === 0 &&
        receiver.requests.length > 0,
    );

    const botGame = await cat.at(side.bots, 'GET /api/tables/:id/export');
    expect(verifyDeal(replayOf(botGame, catalog))).toMatchObject({ fair: true });
    expect(
      (await stepsOf(side.clock)).filter(({ deed }) => deed.type === 'claim-win'),
    ).toHaveLength(1);
    expect(await site.database.query('SELECT games FROM "Rating"')).toEqual([
      { games: 1 },
      { games: 1 },
    ]);
    expect(receiver.requests).toHaveLength(1);
    for (const { program } of site.nodes.slice(1))
      expect([program.running, /"level":"error".*/.exec(program.output)]).toEqual([true, null]);
  });

  it('have finished the event with each table and each point once', async () => {
    await side.standings.until(({ event }) => event.rounds.length === 2);
    await side.event.resignAll();

    const { event } = await side.standings.until(({ event }) => event.status === 'finished');
    const tables = await site.database.query('SELECT FROM "Table" WHERE event IS NOT NULL');
    const points = event.standings.reduce((sum, standing) => sum + standing.points, 0);
    expect([tables.length, points]).toEqual([10, 12]);
  });

  it('are backed up into a volume, and restored by a command of its own once they have stopped', async () => {
    const [, volume] = / BACKUP_DIR=(\S+)/.exec(readFileSync('Dockerfile', 'utf8'));
    const settings = { ...site.database.environment, BACKUP_DIR: join(installation.home, volume) };
    const [, file] = /Wrote (\S+)/.exec(await installation.run(['backup'], settings));
    const restore = () => installation.run(['restore', file, '--replace'], settings);
    const late = await Person.guest(site, 'Late');
    expect(file).toContain(settings.BACKUP_DIR);
    expect(readFileSync('deploy/compose.yaml', 'utf8')).toContain(`backups:${volume}'`);
    await expect(restore()).rejects.toThrow('Stop it first');

    await Promise.all(site.nodes.map(({ program }) => program.end('SIGTERM')));
    expect(await restore()).toContain('Restored the backup');

    const node = await installation.start(site.database.environment);
    expect((await ann.via(node.url).look(id)).status).toBe('finished');
    expect(await verdictOn(late.via(node.url).call('GET /api/me'))).toBe('401 not-signed-in');
  });
});
