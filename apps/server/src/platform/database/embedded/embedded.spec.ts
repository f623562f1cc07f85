import { jest } from '@jest/globals';
import { Logger } from '@nestjs/common';
import fs from 'node:fs';
import { join } from 'node:path';
import { fingerprintOf } from '../../../../test/fingerprint';
import { fillTheLog } from '../../../../test/busy-log';
import { ManualClock } from '../../../../test/manual-clock';
import { embeddedStorage, type Storage } from '../../../../test/storage';
import { readSettings } from '../../settings/settings';
import { Database } from '../database';
import { openCopy } from './copy';
import { POSTGRES_MAJOR } from './data-directory';
import { RESTART_PAUSE_MS } from './embedded';
import { UPKEEP_MS } from './upkeep';

const clock = new ManualClock();
const unavailable = { status: 503, problem: { code: 'unavailable' } };
let storage: Storage;
let database: Database;

const open = () => Database.open(readSettings(storage.environment), clock);
const inDataDir = (...path: string[]) => join(storage.environment.DATA_DIR, ...path);
const store = (name: string) => database.prisma.secret.create({ data: { name, value: '' } });
const isStored = async (name: string) =>
  (await database.prisma.secret.count({ where: { name } })) > 0;

async function valueOf(query: string): Promise<unknown> {
  const { rows } = await database.connection.transaction((sql) => sql(query));
  return Object.values(rows?.[0] ?? {})[0];
}

function failEvery(operation: 'writeSync' | 'fsyncSync', code: string) {
  return jest.spyOn(fs, operation).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
}

beforeAll(async () => {
  Logger.overrideLogger(false);
  storage = await embeddedStorage();
  database = await open();
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => storage.remove());

describe('a commit', () => {
  it.each([
    ['a single query', () => store('single')],
    [
      'a transaction of Prisma’s',
      () => database.transaction(({ secret }) => secret.create({ data: { name: 'p', value: '' } })),
    ],
    [
      'plain SQL',
      () => database.connection.transaction((sql) => sql(`INSERT INTO "Secret" VALUES ('s', '')`)),
    ],
  ])('of %s ends by syncing the log that it wrote', async (_, commit) => {
    const [write, sync] = [jest.spyOn(fs, 'writeSync'), jest.spyOn(fs, 'fsyncSync')];

    await commit();

    const [descriptor] = sync.mock.lastCall;
    const logs = fs.readdirSync(inDataDir('database/pg_wal'));
    const inodes = logs.map((name) => fs.statSync(inDataDir('database/pg_wal', name)).ino);
    expect(inodes).toContain(fs.fstatSync(descriptor).ino);
    expect(write.mock.lastCall[0]).toBe(descriptor);
    expect(sync.mock.invocationCallOrder.at(-1)).toBeGreaterThan(
      write.mock.invocationCallOrder.at(-1),
    );
  });

  it('is not confirmed if its fsync fails', async () => {
    const failing = failEvery('fsyncSync', 'EIO');

    await expect(store('unsynced')).rejects.toMatchObject(unavailable);

    failing.mockRestore();
    expect(await isStored('single')).toBe(true);
  });
});

describe('on a full disk', () => {
  it('refuses queries, and takes them again once there is room, with nothing lost', async () => {
    await store('before');
    const full = failEvery('writeSync', 'ENOSPC');

    const transaction = database.transaction(({ secret }) =>
      secret.create({ data: { name: 'during', value: '' } }),
    );
    await expect(transaction).rejects.toMatchObject(unavailable);
    await expect(store('during')).rejects.toMatchObject(unavailable);

    full.mockClear();
    await expect(store('during')).rejects.toMatchObject(unavailable);
    expect(full).not.toHaveBeenCalled();

    full.mockRestore();
    await clock.advance(RESTART_PAUSE_MS);
    await store('after');
    expect([await isStored('before'), await isStored('during')]).toEqual([true, false]);
  });
});

it('vacuums and checkpoints on a timer, once enough has been written', async () => {
  const vacuums = () =>
    valueOf(`SELECT vacuum_count::int FROM pg_stat_user_tables WHERE relname = 'Secret'`);
  const checkpoint = () => valueOf('SELECT checkpoint_lsn::text FROM pg_control_checkpoint()');

  for (const name of ['first round', 'second round']) {
    await store(name);
    const before = { vacuums: await vacuums(), checkpoint: await checkpoint() };
    await clock.advance(UPKEEP_MS);
    expect(await vacuums()).toBe(before.vacuums);
    await fillTheLog(database);

    await clock.advance(UPKEEP_MS);

    expect(await vacuums()).toBe(Number(before.vacuums) + 1);
    expect(await checkpoint()).not.toBe(before.checkpoint);
  }
});

it('analyses a table again only once a tenth of it has changed', async () => {
  const analysesAfterAdding = async (rows) => {
    await valueOf(`INSERT INTO heap SELECT generate_series(1, ${rows})`);
    await valueOf('SELECT pg_stat_force_next_flush()');
    await fillTheLog(database);
    await clock.advance(UPKEEP_MS);
    return valueOf(`SELECT analyze_count::int FROM pg_stat_user_tables WHERE relname = 'heap'`);
  };
  await valueOf('CREATE TABLE heap (id int)');

  expect(await analysesAfterAdding(1000)).toBe(1);
  expect(await analysesAfterAdding(60)).toBe(1);
  expect(await analysesAfterAdding(60)).toBe(2);
  await valueOf('DROP TABLE heap');
});

it('takes a move’s statement ahead of the queries that wait, and goes on after a failed one', async () => {
  const order = [];
  const ask = (tag, name) => tag`SELECT ${name}::text`.then(() => order.push(name));

  await expect(database.urgentSql`SELECT 1 / ${0}::int`).rejects.toThrow('division by zero');
  const usual = ['first', 'second', 'third'].map((name) => ask(database.sql, name));
  await Promise.all([...usual, ask(database.urgentSql, 'move')]);

  expect(order.indexOf('move')).toBeLessThan(2);
  expect(await database.urgentSql`SELECT 1 / ${1}::int`).toHaveLength(1);
});

it('is copied as it was at one moment, while it is written to and checkpointed', async () => {
  // More than fits in its buffers, so that its files change all the time.
  await valueOf(`CREATE TABLE pot (id int PRIMARY KEY, coins int, filler text) WITH (fillfactor = 10);
    INSERT INTO pot SELECT id, 0, repeat('x', 500) FROM generate_series(0, 2999) id`);
  let [rounds, isCopied] = [0, false];
  const addCoins = () => valueOf(`UPDATE pot SET coins = coins + 1`).then(() => rounds++);
  await addCoins();
  const writing = (async () => {
    while (!isCopied && rounds < 8) if ((await addCoins()) === 3) await valueOf('CHECKPOINT');
  })();

  const copy = await openCopy(inDataDir(), clock).finally(() => (isCopied = true));

  await writing;
  const query = 'SELECT coins, count(*)::int AS pots FROM pot GROUP BY coins';
  const { rows } = await copy.transaction((sql) => sql(query)).finally(() => copy.close());
  expect(rows).toEqual([{ coins: expect.any(Number), pots: 3000 }]);
  expect(rows[0].coins).toBeGreaterThan(1);
  await valueOf('DROP TABLE pot; CHECKPOINT');
});

it('lets timers run between queries', async () => {
  let rang = false;
  setTimeout(() => (rang = true));

  for (let left = 500; left > 0 && !rang; left--) await valueOf('SELECT 1');

  expect(rang).toBe(true);
});

it('embeds the PostgreSQL whose files it accepts', async () => {
  const version = await valueOf(`SELECT current_setting('server_version_num')::int / 10000`);

  expect(version).toBe(POSTGRES_MAJOR);
});

it('writes nothing once it has lost its lock, even in mid-transaction', async () => {
  const owner = fs.readFileSync(inDataDir('owner'));
  let before: string[];

  const overtaken = database.transaction(async ({ secret }) => {
    await secret.create({ data: { name: 'overtaken', value: '' } });
    fs.writeFileSync(inDataDir('owner'), 'another process');
    before = await fingerprintOf(inDataDir('database'));
  });
  await expect(overtaken).rejects.toMatchObject(unavailable);
  await expect(store('later')).rejects.toMatchObject(unavailable);
  expect(await fingerprintOf(inDataDir('database'))).toEqual(before);

  fs.writeFileSync(inDataDir('owner'), owner);
  await database.close();
});

describe('a directory', () => {
  const versionFile = () => inDataDir('database/PG_VERSION');

  it('opens although a kill left PostgreSQL’s own lock file empty, and a copy behind', async () => {
    fs.writeFileSync(inDataDir('database/postmaster.pid'), '');

    database = await open();

    expect([await isStored('after'), await isStored('overtaken')]).toEqual([true, false]);
    expect(fs.readdirSync(inDataDir()).filter((name) => name.includes('draft'))).toEqual([]);
    await database.close();
  });

  it.each([
    [
      'of a later Turnstone',
      () => fs.writeFileSync(versionFile(), '99\n'),
      /PostgreSQL 99.*Upgrade/,
    ],
    ['of some other program', () => fs.writeFileSync(versionFile(), '17\n'), /No Turnstone wrote/],
    ['that lacks its version', () => fs.rmSync(versionFile()), /PG_VERSION is missing/],
  ])('%s is refused untouched', async (_, change, reason) => {
    change();
    const before = await fingerprintOf(inDataDir('database'));

    await expect(open()).rejects.toThrow(reason);

    expect(await fingerprintOf(inDataDir('database'))).toEqual(before);
  });
});
