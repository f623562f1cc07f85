import { limits, type TableSummary } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { bareSocket } from '../../../test/by-hand';
import type { Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { finish, pass, tally } from '../../../test/tally';

const site = siteForTests({ games: [tally] });
let [ann, bob]: Person[] = [];
beforeEach(async () => {
  await site.database.prisma.table.deleteMany();
  [ann, bob] = await site.guests('Ann', 'Bob');
});

const ids = (tables: TableSummary[]) => tables.map(({ id }) => id);
const page = (after?: string | null) =>
  site.visitor.call('GET /api/tables', { params: after ? { after } : {} });
const mine = async (person: Person) => ids((await person.call('GET /api/me/tables')).tables);

/** Each of these tables is newer than the one before. */
async function open(host = ann) {
  await site.clock.advance(1);
  return host.create({ game: 'tally', seats: ['me', 'open'] });
}
async function running(first = ann, second = bob) {
  await site.clock.advance(1);
  return site.table('tally', [first, second]);
}
async function finished() {
  const id = await running();
  await ann.move(id, finish);
  return id;
}

describe('the list of tables', () => {
  it('has open ones, then running ones, each newest first, and no finished ones', async () => {
    const [a, b, c, d] = [await open(), await running(), await open(), await running()];
    await finished();

    const { tables, next } = await page();

    expect(ids(tables)).toEqual([c, a, d, b]);
    expect(next).toBeNull();
  });

  it('comes in pages that miss nothing, though tables are as old or close meanwhile', async () => {
    const hosts = await site.guests('A', 'B', 'C');
    const all = [await running()];
    for (const index of range(limits.tablesPerPage + 2)) {
      all.push(await hosts[index % 3].create({ game: 'tally', seats: ['me', 'open'] }));
    }

    const first = await page();
    await site.database.prisma.table.delete({ where: { id: first.tables.at(-1)?.id } });
    const second = await page(first.next);

    expect(first.tables).toHaveLength(limits.tablesPerPage);
    expect(ids([...first.tables, ...second.tables]).sort()).toEqual(all.sort());
    expect(second.next).toBeNull();
  });

  it('is live: a table appears, starts, and goes when it ends or closes', async () => {
    const lobby = await site.visitor.lobby();
    const shows = (...statuses: string[]) =>
      lobby.until(({ listed }) => String(listed.map(({ status }) => status)) === String(statuses));

    const [played, closed] = [await open(), await open()];
    await shows('open', 'open');
    await bob.join(played);
    await shows('open', 'playing');
    await ann.at(closed, 'DELETE /api/tables/:id');
    await shows('playing');
    await ann.move(played, finish);

    expect(await shows()).toMatchObject({ listed: [], mine: [] });
  });

  it('is sent as the changes to its first page, and not for a stranger’s move', async () => {
    const [beyond, last] = [await running(), await running()];
    const hosts = await site.guests('A', 'B', 'C');
    for (const index of range(limits.tablesPerPage - 2)) await open(hosts[index % 3]);
    const lobby = await site.visitor.lobby();
    await lobby.until(({ listed }) => listed.length === limits.tablesPerPage);
    const socket = await bareSocket(site);
    await socket.emitWithAck('lobby:watch', {});
    const nextPush = () => new Promise((resolve) => socket.onAny((...push) => resolve(push)));

    const first = nextPush();
    const newest = await open();
    expect(await first).toMatchObject([
      'lobby:page',
      { tables: [{ id: newest }], gone: [], overflow: [beyond], next: expect.any(String) },
    ]);

    const second = nextPush();
    await ann.move(beyond, finish);
    await ann.move(last, pass);
    await ann.at(newest, 'DELETE /api/tables/:id');
    await lobby.until(({ listed }) => listed[0].id !== newest);
    expect(await second).toMatchObject(['lobby:page', { tables: [], overflow: [], next: null }]);
    expect(ids(lobby.get().listed)).toEqual(ids((await page()).tables));
  });

  it('is no longer sent to someone who has left the lobby', async () => {
    const socket = await bareSocket(site, { auth: { token: ann.token } });
    const heard: unknown[] = [];
    socket.onAny((...push) => heard.push(push));
    socket.emit('lobby:watch', {});
    await socket.emitWithAck('lobby:unwatch', {});
    const otherTab = await ann.lobby();

    const tableId = await open();
    await otherTab.until(({ listed, mine }) => listed[0]?.id === tableId && mine.length > 0);
    await socket.emitWithAck('table:seq', { tableId });

    expect(heard).toEqual([]);
  });
});

describe('your games', () => {
  it('start with those that wait on you, and end with finished ones', async () => {
    const [yourTurn, theirTurn] = [await running(), await running(bob, ann)];
    const [unstarted, over] = [await open(), await finished()];
    await open(bob);

    expect(await mine(ann)).toEqual([yourTurn, theirTurn, unstarted, over]);
  });

  it('change places live as turns pass', async () => {
    const [older, newer] = [await running(), await running()];
    const lobby = await ann.lobby();
    expect(ids(lobby.get().mine)).toEqual([newer, older]);

    await ann.move(newer, pass);

    await lobby.until(({ mine }) => mine[0].id === older);
    expect(ids(lobby.get().mine)).toEqual(await mine(ann));
  });
});

describe('a private table', () => {
  const openPrivately = () =>
    ann.create({ game: 'tally', seats: ['me', 'open', 'open'], visibility: 'private' });

  it('has an id of 128 bits', async () => {
    expect(Buffer.from(await openPrivately(), 'base64url')).toHaveLength(16);
  });

  it('is never mentioned to outsiders, from its creation to its end', async () => {
    const outsider = await site.guest();
    const socket = await bareSocket(site, { auth: { token: outsider.token } });
    const heard: unknown[] = [];
    socket.onAny((...push) => heard.push(push));
    const listen = async () =>
      heard.push(await socket.emitWithAck('lobby:watch', {}), await page(), await mine(outsider));
    await listen();

    const [id, closed] = [await openPrivately(), await openPrivately()];
    await ann.at(closed, 'DELETE /api/tables/:id');
    await bob.join(id);
    await listen();
    await ann.at(id, 'POST /api/tables/:id/start');
    await ann.move(id, pass);
    await listen();
    await bob.move(id, finish);
    await listen();

    expect(JSON.stringify(heard)).not.toMatch(new RegExp(`${id}|${closed}`));
    expect(await mine(bob)).toEqual([id]);
  });

  it('is among the games of whoever has the link and joins, until they leave', async () => {
    const lobby = await bob.lobby();
    const id = await openPrivately();

    await bob.join(id);
    await lobby.until(({ mine }) => mine.length === 1);
    // The public list may be a second old, and this table shows when it has caught up.
    const newest = await open();
    await lobby.until(({ listed }) => ids(listed).includes(newest));
    expect(ids(lobby.get().listed)).toEqual([newest]);

    await bob.at(id, 'POST /api/tables/:id/leave');
    await lobby.until(({ mine }) => mine.length === 0);
  });
});

it('does not call a player to the turns that a bot plays for them after they resigned', async () => {
  const id = await site.table('tally', [ann, bob, await site.guest()]);

  await ann.command(id, 'resign');

  expect((await ann.look(id)).toAct).toEqual([0]);
  expect((await ann.call('GET /api/me/tables')).tables).toMatchObject([{ id, toAct: [] }]);
});
