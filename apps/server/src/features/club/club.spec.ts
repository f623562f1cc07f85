import { limits } from '@turnstone/contracts';
import { readFileSync } from 'node:fs';
import { freePort } from '../../../../../tools/src/harness/free-port';
import { Program } from '../../../../../tools/src/harness/program';
import { bearer, http } from '../../../test/by-hand';
import { MailServer } from '../../../test/mail-server';
import { PASSWORD } from '../../../test/person';
import { Site, siteForTests } from '../../../test/site';
import { count, tally, tallyTogether } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { CATCH_UP_MS } from './club.service';

const games = [{ ...tally, name: 'Tally' }, tallyTogether];
const pages = ({ headers: { 'x-page-facts': facts } }, response, pass) =>
  facts ? response.json(JSON.parse(decodeURIComponent(facts))) : pass();
const site = siteForTests({ games, pages });

const png = readFileSync('apps/web/public/icon-192.png');
/** The start of a JPEG: its JFIF segment, and the header of a progressive frame of 300 by 200. */
const jpeg = Buffer.from(
  'ffd8ffe000104a46494600010100000100010000ffc2000b0800c8012c01011100ffd9',
  'hex',
);
const untouched = {
  ...{ name: 'Turnstone', logo: null, welcome: '', notice: '' },
  games: ['tally', 'tally-together'],
};

let [admin, ann, bob] = [];
const change = (body) => admin.call('PATCH /api/admin/club', { body });
const upload = (bytes) =>
  admin.call('PUT /api/admin/club/logo', { file: new Blob([bytes], { type: 'image/png' }) });
const page = async (path, headers = {}) => (await http(site, `GET ${path}`, { headers })).body;
const emptyFor = (me) => ({ takenAt: expect.any(Number), me });
const nextClub = (tab) => new Promise((resolve) => tab.on('club:changed', resolve));
const newEvent = async (body) =>
  (await admin.call('POST /api/events', { body: { format: 'swiss', tableSize: 2, ...body } })).id;

beforeAll(async () => {
  [admin] = await site.members('Ada');
  [ann, bob] = await site.guests('Ann', 'Bob');
  await site.database.prisma.player.update({ where: { id: admin.id }, data: { isAdmin: true } });
});
afterEach(async () => {
  await change({ name: '', welcome: '', notice: '', games: untouched.games });
  await admin.call('DELETE /api/admin/club/logo');
});

it('takes an admin’s changes one at a time, and tells open pages and those that connect', async () => {
  expect(await ann.call('GET /api/club')).toEqual(untouched);
  const told = nextClub(await site.visitor.connect());

  await change({ name: '  Café  <b>山</b> ', welcome: ' Fridays.\r\nUpstairs. ' });
  const named = { ...untouched, name: 'Café <b>山</b>', welcome: 'Fridays.\nUpstairs.' };
  expect(await told).toEqual(named);

  const pinned = { ...named, notice: 'Round 2 starts at 8' };
  expect(await change({ notice: pinned.notice })).toEqual(pinned);
  expect(await nextClub(ann.dial())).toEqual(pinned);
  expect((await page('/')).club).toEqual(pinned);
  expect(await change({ name: ' ', notice: '' })).toEqual({ ...named, name: 'Turnstone' });
});

it.each([
  [{ name: 'x'.repeat(41) }, 'at most 40 characters'],
  [{ name: 'Club\u202e' }, 'unprintable'],
  [{ notice: 'x'.repeat(201) }, 'at most 200 characters'],
  [{ games: [] }, 'at least one game'],
  [{ games: ['chess'] }, 'no such game'],
  [{ motto: 'Play' }, 'motto'],
])('refuses a wrong change, and says why (%#)', async (body, why) => {
  await expect(change(body)).rejects.toThrow(why);
});

it('serves a logo as what it is, at an address that changes with it', async () => {
  const { logo } = await upload(png);
  const served = await fetch(site.url + logo.url);
  expect(logo).toMatchObject({ type: 'image/png', width: 192, height: 192 });
  expect(Buffer.from(await served.arrayBuffer())).toEqual(png);
  expect(served.headers.get('cache-control')).toContain('immutable');

  const { logo: next } = await upload(jpeg);
  expect(next).toMatchObject({ type: 'image/jpeg', width: 300, height: 200 });
  expect(next.url).not.toBe(logo.url);
  expect((await http(site, `GET ${logo.url}`)).headers).toMatchObject({
    'content-type': 'image/jpeg',
    'cache-control': 'no-store',
  });

  await admin.call('DELETE /api/admin/club/logo');
  expect((await http(site, `GET ${next.url}`)).status).toBe(404);
});

const vast = Buffer.from(png);
vast.writeUInt32BE(20_000, 16);

it.each([
  ['an SVG', readFileSync('apps/web/public/icon.svg'), 'a PNG or a JPEG'],
  ['nothing', Buffer.alloc(0), 'a PNG or a JPEG'],
  ['half a PNG', png.subarray(0, 500), 'damaged'],
  ['half a JPEG', jpeg.subarray(0, 24), 'damaged'],
  ['a vast picture', vast, 'at most 1024 pixels'],
  ['a large file', Buffer.concat([png, Buffer.alloc(limits.logo.bytes)]), 'at most 300000 bytes'],
])('refuses %s as a logo', async (_, bytes, why) => {
  await expect(upload(bytes)).rejects.toThrow(why);
  expect((await ann.call('GET /api/club')).logo).toBeNull();
});

it('begins nothing with a game that is not offered, and lets what has begun go on', async () => {
  const id = await site.table('tally', [ann, bob]);
  const event = await newEvent({ name: 'Cup', game: 'tally' });
  for (const person of [ann, bob])
    await person.call('POST /api/events/:event/join', { params: { event }, body: {} });

  await change({ games: [' Tally-Together '] });

  await ann.move(id, count);
  await bob.command(id, 'resign');
  await ann.call('GET /api/leaderboards/:game', { params: { game: 'tally' } });
  await admin.call('POST /api/events/:event/rounds', { params: { event }, body: {} });
  const verdicts = [
    ann.create({ game: 'tally', seats: ['me', 'open'] }),
    ann.call('PUT /api/me/seek', { body: { game: 'tally', players: 2 } }),
    ann.at(id, 'POST /api/tables/:id/again'),
    ann.at(id, 'POST /api/tables/:id/branches', { seq: 1, seats: ['me', 'open'] }),
    newEvent({ name: 'Plate', game: 'tally' }),
  ].map(verdictOn);
  expect(await Promise.all(verdicts)).toEqual(Array(5).fill('409 game-not-offered'));
  expect((await ann.call('GET /api/games')).games).toMatchObject([
    { id: 'tally', offered: false },
    { id: 'tally-together', offered: true },
  ]);
});

it('counts the site for its admin', async () => {
  const before = await admin.call('GET /api/admin/overview');
  await site.members('Cy');
  await site.table('tally', await site.guests('Di', 'Ed'));
  await newEvent({ name: 'Shield', game: 'tally' });

  expect(await admin.call('GET /api/admin/overview')).toEqual({
    members: 2,
    guests: 4,
    tables: { ...before.tables, playing: before.tables.playing + 1 },
    events: { ...before.events, open: before.events.open + 1 },
    version: JSON.parse(readFileSync('package.json', 'utf8')).version,
    dataBytes: expect.any(Number),
    backups: { kept: 0, last: null, failure: null },
  });
  expect(before.dataBytes).toBeGreaterThan(1e6);
});

it('tells a crawler of a public table and an event, and nothing of a private table', async () => {
  const open = (visibility) =>
    ann.create({ game: 'tally', seats: ['me', 'open'], name: 'Ours', visibility });
  const event = await newEvent({ name: 'Spring Cup', game: 'tally' });

  expect((await page(`/t/${await open('public')}`)).subject).toEqual({
    kind: 'table',
    game: 'Tally',
  });
  expect((await page(`/e/${event.toUpperCase()}`)).subject).toEqual({
    kind: 'event',
    name: 'Spring Cup',
    game: 'Tally',
  });
  const forged = { host: 'club.example', 'x-forwarded-proto': 'https', 'x-page-facts': '{}' };
  const bare = { club: untouched, games: expect.any(Array), origin: 'http://club.example' };
  for (const path of [`/t/${await open('private')}`, '/t/made-up', '/t/%00'])
    expect(await page(path, forged)).toEqual({ ...bare, snapshot: emptyFor({ user: null }) });
  for (const path of ['/e/none', '/e/']) expect(await page(path, forged)).toEqual(bare);
});

it('gives a page that is being opened what its reader may see, and a private table only to its own', async () => {
  const { cookie } = await http(site, 'POST /api/guests', { body: { name: 'Flo' } });
  const body = { game: 'tally', seats: ['me', 'bot:easy'], visibility: 'private' };
  const own = (await http(site, 'POST /api/tables', { headers: { cookie }, body })).body.id;
  const others = await ann.create(body);
  const snapshotOf = async (path, headers) => (await page(path, { cookie, ...headers })).snapshot;

  expect(await snapshotOf(`/t/${own}`)).toMatchObject({
    me: { user: { name: 'Flo' } },
    watched: { table: { id: own, viewer: 0 }, presence: { goneSince: { 0: null } } },
  });
  expect((await snapshotOf('/')).lobby.mine).toMatchObject([{ id: own }]);
  expect(JSON.stringify(await page('/'))).not.toMatch(new RegExp(`${own}|${others}`));
  for (const path of [`/t/${others}`, `/t/${own}/tv`])
    expect(await snapshotOf(path)).toEqual(emptyFor(expect.anything()));
  for (const notOpened of [{ rsc: '1' }, { 'sec-purpose': 'prefetch' }])
    expect(await snapshotOf(`/t/${own}`, notOpened)).toBeUndefined();
});

(process.env.TEST_DATABASE_URL ? it : it.skip)(
  'follows on other nodes: at once through Redis, and soon without it',
  async () => {
    const port = await freePort();
    const redis = new Program('redis-server', [
      ...['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''],
    ]);
    await redis.says('Ready to accept connections');
    const settings = { REDIS_URL: `redis://127.0.0.1:${port}` };
    const nodes = [0, 1].map(() => new Site({ games, storage: site.storage, settings }));
    try {
      for (const node of nodes) await node.start();
      const tab = nodes[1].visitor.dial();
      await nextClub(tab);
      const told = nextClub(tab);
      const body = { games: ['tally-together'] };

      await admin.via(nodes[0].url).call('PATCH /api/admin/club', { body });

      expect(await told).toMatchObject(body);
      await site.clock.advance(CATCH_UP_MS);
      for (const { url } of [nodes[1], site]) {
        const opening = ann.via(url).create({ game: 'tally', seats: ['me', 'open'] });
        expect(await verdictOn(opening)).toBe('409 game-not-offered');
      }
    } finally {
      for (const node of nodes) await node.close();
      await redis.end('SIGKILL');
    }
  },
);

describe('after an upgrade, by invitation, behind a proxy and with email', () => {
  const mail = new MailServer();
  afterAll(() => mail.close());

  it('is the same club, with the new game, and shows a stranger only its face', async () => {
    const id = await ann.create({ game: 'tally', seats: ['me', 'open'], visibility: 'public' });
    const event = await newEvent({ name: 'Autumn Cup', game: 'tally' });
    await upload(png);
    const texts = { name: 'Go, Köln', welcome: 'At Ada’s', notice: 'The door code is 1234' };
    const club = { ...(await change({ ...texts, games: ['tally'] })), games: ['tally', 'new'] };
    const face = { ...club, welcome: '', notice: '' };
    const origin = 'https://games.example.org';
    const settings = {
      INVITE_ONLY: 'true',
      PUBLIC_URL: origin,
      SMTP_URL: (await mail.start()).url,
    };

    await site.restart({ games: [...games, { ...tally, id: 'new' }], settings });

    const bare = { club: face, games: expect.any(Array), origin };
    const snapshot = emptyFor({ user: null, inviteOnly: true, sendsEmail: true });
    for (const path of ['/', `/t/${id}`]) expect(await page(path)).toEqual({ ...bare, snapshot });
    expect(await page(`/e/${event}`)).toEqual(bare);
    const body = { name: 'Ada', password: PASSWORD };
    const { cookie } = await http(site, 'POST /api/sessions', { body });
    expect((await page('/', { cookie })).club).toEqual(club);
    expect((await page('/', { cookie: 'theme=dark' })).club).toEqual(face);
    expect([await page('/api/club'), await page('/api/club', bearer(ann.token))]).toEqual([
      face,
      club,
    ]);

    await admin.call('PUT /api/me/email', {
      body: { email: 'ada@example.org', password: PASSWORD, language: 'en' },
    });
    expect(mail.mails).toMatchObject([
      { from: { name: 'Go, Köln' }, text: expect.stringMatching(/\nGo, Köln\n$/) },
    ]);
    const without = await site.withoutDatabase(() => page('/', { cookie }));
    expect(without.club).toEqual(face);
  });
});
