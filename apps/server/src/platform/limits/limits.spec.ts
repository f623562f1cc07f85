import { limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { once } from 'node:events';
import { bareSocket, bearer, endOf, http } from '../../../test/by-hand';
import { Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { count, tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { HookRunner } from '../../tables/hooks';
import { TableStore } from '../../tables/storage/table-store';
import { PresenceService } from '../../tables/watching/presence.service';
import { RateLimits, rates, type Rate } from './rate-limits';

const settings = { ADDRESS_LIMIT_SCALE: '1', TRUSTED_PROXIES: '1' };
const site = siteForTests({ games: [tally], settings });
const password = 'correct horse';
let ann: Person;
beforeEach(async () => (ann = await site.guest('Ann')));

/** What a proxy would say of a sender. Nothing is ever sent to these addresses. */
const from = (host: number) => ({ 'x-forwarded-for': `192.0.2.${host}` });
const tooMany = (code: string) => ({
  status: 429,
  headers: { 'retry-after': expect.stringMatching(/^[1-9]\d*$/) },
  body: { code },
});

/** Leaves one go of a rate, more quickly than requests could. */
async function nearlyUseUp(rate: Rate, key: string, used = 0) {
  const limiter = site.app.get(RateLimits);
  await Promise.all(range(rates[rate].points - 1 - used).map(() => limiter.spend(rate, key)));
}

/** Tables that are only there to be counted. */
async function storeTables(amount: number, status: 'open' | 'playing') {
  const ids = range(amount).map((index) => `${ann.id?.slice(0, 20)}-${index}`);
  const table = { game: 'tally', visibility: 'private', clock: { kind: 'none' } } as const;
  await site.database.prisma.table.createMany({
    data: ids.map((id) => ({
      ...table,
      id,
      status,
      hostId: ann.id,
      secret: '',
      createdAt: new Date(0),
    })),
  });
  return ids;
}

describe('size', () => {
  const padded = (bytes: number) => '{"name":"Gus"}'.padEnd(bytes);

  it('of a request is limited', async () => {
    const send = (bytes: number) => http(site, 'POST /api/guests', { body: padded(bytes) });

    expect((await send(limits.messageBytes)).status).toBe(201);
    expect(await send(limits.messageBytes + 1)).toMatchObject({
      status: 413,
      body: { code: 'too-large' },
    });
  });

  it('of a socket message is limited', async () => {
    const socket = await bareSocket(site);
    const send = (bytes: number) => socket.emitWithAck('lobby:unwatch', padded(bytes));

    expect(await send(limits.messageBytes - 100)).toEqual({ ok: null });
    await expect(send(limits.messageBytes)).rejects.toThrow('disconnected');
  });
});

describe('the rate', () => {
  it('of a player’s requests and messages is limited, and holds nobody else up', async () => {
    const [socket, bob] = [
      await bareSocket(site, { auth: { token: ann.token } }),
      await site.guest(),
    ];
    const request = () => http(site, 'GET /api/me', { headers: bearer(ann.token) });
    await nearlyUseUp('requestsByPlayer', ann.id, 1);

    expect((await request()).status).toBe(200);

    expect(await request()).toMatchObject(tooMany('too-many-requests'));
    expect(await socket.emitWithAck('lobby:watch', {})).toMatchObject({
      problem: { code: 'too-many-requests', params: { retryAfter: expect.any(Number) } },
    });
    expect(await verdictOn(bob.call('GET /api/me'))).toBe('ok');
  });

  it.each<[Rate, string, number]>([
    ['requestsByAddress', 'GET /api/games', 200],
    ['signUpsByAddress', 'POST /api/guests', 201],
    ['guessesByAddress', 'POST /api/sessions', 401],
  ])('%s is limited for each address', async (rate, line, status) => {
    const host = 10 + Object.keys(rates).indexOf(rate);
    const request = (sender: number) =>
      http(site, line, { headers: from(sender), body: { name: 'Nobody', password } });
    await nearlyUseUp(rate, `192.0.2.${host}`);

    expect((await request(host)).status).toBe(status);
    expect(await request(host)).toMatchObject(tooMany('too-many-requests'));
    expect((await request(host + 10)).status).toBe(status);
  });
});

describe('guessing a password', () => {
  const signIn = (host: number, name: string, attempt: string) =>
    http(site, 'POST /api/sessions', { headers: from(host), body: { name, password: attempt } });

  it('stops after ten tries, even all at once, but not for its owner elsewhere', async () => {
    await ann.call('POST /api/accounts', { body: { name: 'Target', password } });

    const guesses = await Promise.all(
      range(12).map((n) => signIn(1, n % 2 ? 'TARGET' : 'Target', `${n}`)),
    );

    expect(guesses.map(({ status }) => status).sort()).toEqual([...range(10).fill(401), 429, 429]);
    expect(await signIn(1, 'Target', password)).toMatchObject(tooMany('too-many-requests'));
    expect((await signIn(2, 'Target', password)).status).toBe(201);
  });

  it('from many places stops too, and signing in rightly never counts', async () => {
    await ann.call('POST /api/accounts', { body: { name: 'star', password } });
    await nearlyUseUp('guessesAtName', 'star');

    expect((await signIn(3, 'star', password)).status).toBe(201);
    expect((await signIn(4, 'star', 'wrong')).status).toBe(401);
    expect((await signIn(5, 'star', 'wrong')).status).toBe(429);
  });
});

describe('tables', () => {
  const create = (rival: string) =>
    http(site, 'POST /api/tables', {
      headers: bearer(ann.token),
      body: { game: 'tally', seats: ['me', rival] },
    });

  it('that a player hosts open are limited, even when asked for at once', async () => {
    await storeTables(limits.openTables - 1, 'open');

    const replies = await Promise.all(range(3).map(() => create('open')));

    expect(replies.map(({ status }) => status).sort()).toEqual([201, 429, 429]);
    expect(await create('open')).toMatchObject(tooMany('too-many-tables'));
    expect((await create('bot:easy')).status).toBe(201);
  });

  it('at which a player has yet to finish are limited', async () => {
    const theirs = await (await site.guest()).create({ game: 'tally', seats: ['me', 'open'] });
    await storeTables(limits.unfinishedTables - 1, 'playing');

    expect((await create('bot:easy')).status).toBe(201);
    expect(await create('bot:easy')).toMatchObject(tooMany('too-many-tables'));
    expect(await verdictOn(ann.join(theirs))).toBe('429 too-many-tables');
  });

  it('that one socket watches are limited', async () => {
    const [extra, ...ids] = await storeTables(limits.tablesPerSocket + 1, 'open');
    const connection = await ann.connect();
    const watch = (tableId: string) => verdictOn(connection.ask('table:watch', { tableId }));
    for (const id of ids) expect(await watch(id)).toBe('ok');

    expect([await watch(extra), await watch(ids[0])]).toEqual(['too-many-tables', 'ok']);
  });
});

describe('sockets', () => {
  it.each([
    ['of a player', limits.sockets, () => ({ auth: { token: ann.token } })],
    ['of visitors at one address', limits.visitorSockets, () => ({ extraHeaders: from(6) })],
  ])('%s are limited', async (_, most, options) => {
    for (let open = 0; open < most; open++) await bareSocket(site, options());

    await expect(bareSocket(site, options())).rejects.toMatchObject({
      data: { code: 'too-many-sockets' },
    });
    await bareSocket(site, { extraHeaders: from(7) });
  });

  it('that flood the server with messages are ended', async () => {
    const socket = await bareSocket(site, { auth: { token: ann.token } });

    for (const message of range(2000)) socket.emit('lobby:watch', message);

    expect(await endOf(socket)).toBe('io server disconnect');
  });

  it('of a spectator who stops reading are dropped, and the others stay', async () => {
    const id = await site.table('tally', [ann, 'bot']);
    const table = await site.app.get(TableStore).read(id);
    const spectators = async () =>
      (await site.app.get(PresenceService).presenceAt(table)).spectators;
    const [reader, sleeper] = [
      await bareSocket(site),
      await bareSocket(site, { transports: ['polling'] }),
    ];
    for (const socket of [reader, sleeper])
      await socket.emitWithAck('table:watch', { tableId: id });
    const announce = async (messages: number) => {
      for (let sent = 0; sent < messages; sent++) site.app.get(HookRunner).seating.next({ id });
      // It still speaks, as it must if it is not to miss its ping.
      const spoken = once(sleeper.io.engine, 'drain');
      sleeper.emit('table:seq', { tableId: id });
      await spoken;
      await reader.emitWithAck('table:seq', { tableId: id });
    };

    // A client that polls reads nothing once it stops asking, with no buffer in between to fill.
    const lastPollAnswered = new Promise((resolve) => {
      Object.assign(sleeper.io.engine.transport, { doPoll: resolve });
    });
    await announce(1);
    await lastPollAnswered;
    await announce(limits.unreadMessages - 20);
    expect(await spectators()).toBe(2);
    await announce(40);

    expect(await spectators()).toBe(1);
    expect(reader.connected).toBe(true);
  });
});

it('lets 30 people behind one address all register, mistype, sign in and play', async () => {
  const verdicts = await verdictsOn(
    range(30).map(async (index) => {
      const body = { name: `Member ${index}`, password };
      await (await site.guest()).call('POST /api/accounts', { body });
      const mistyped = { ...body, name: `Membre ${index}` };
      await verdictOn(site.visitor.call('POST /api/sessions', { body: mistyped }));
      const member = new Person(site, await site.visitor.call('POST /api/sessions', { body }));
      const tab = await member.watch(
        await member.create({ game: 'tally', seats: ['me', 'bot:easy'] }),
      );
      await tab.move(count);
    }),
  );

  expect(new Set(verdicts)).toEqual(new Set(['ok']));
});
